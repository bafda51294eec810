import pytest

from texminer.text.languages import get_language

HEADINGS = {
    "en": {
        "abstract": "ABSTRACT|A B S T R A C T|Executive summary|Résumé",
        "introduction": "1. Introduction|I. INTRODUCTION|1Introduction|Chapter 2: Related work",
        "objectives": "Aims and objectives|Purpose of this study",
        "methods": "2.1 Materials & Methods|B. Experimental set-up|Patients and methods",
        "results": "3 Results and discussion|Experimental results",
        "discussion": "General discussion|Discussion and conclusions",
        "conclusions": "Summary and conclusions|Concluding remarks|Summary and outlook",
        "references": "References:|Literature cited",
        "back_matter": "Acknowledgments|Funding|Authors’ contributions|Appendix B. Results"
        "|Conflict of interest|Declaration of Competing Interest|Data availability statement",
        None: "Wave climate|Reference frames|Funding of sea walls|Abstract syntax|Index of wear|3|",
    },
    "es": {
        "introduction": "1. INTRODUCCIÓN|Introduccion|Marco teórico",
        "methods": "II. Materiales y métodos|Metodología|Área de estudio",
        "results": "Resultados y discusión",
        "conclusions": "Conclusiones y trabajo futuro",
        "references": "Referencias bibliográficas|References",
        "back_matter": "Agradecimientos|Anexo I|Conflicto de intereses",
        None: "Dinámica litoral",
    },
    "ar": {
        "abstract": "الملخص",
        "introduction": "١- المُقَدِّمَة|أولاً: مقدمة",
        "methods": "المواد وطرق البحث|منهجية الدراسة",
        "results": "النتائج والمناقشة",
        "references": "المصادر والمراجع",
        "back_matter": "شكر وتقدير|ملحق (أ)",
        None: "تآكل الشواطئ",
    },
    "ja": {
        "introduction": "１．はじめに|第1章 序論",
        "methods": "2 材料と方法",
        "results": "結果および考察",
        "conclusions": "まとめと今後の課題",
        "references": "参考文献|参 考 文 献",
        "back_matter": "謝辞|付録A",
        None: "海岸侵食",
    },
    "fr": {"methods": "Matériel et méthodes", "references": "Références"},
    "uk": {"conclusions": "ВИСНОВКИ"},
}


@pytest.mark.parametrize(
    ("code", "role"), [(code, role) for code, roles in HEADINGS.items() for role in roles]
)
def test_roles(code, role):
    headings = HEADINGS[code][role].split("|")
    found = {heading: get_language(code).section_role(heading) for heading in headings}
    assert found == dict.fromkeys(headings, role)
