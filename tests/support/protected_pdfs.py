"""A PDF that is encrypted but opens with no password: the standard handler, revision 2."""

from hashlib import md5

_PADDING = bytes.fromhex("28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a")
_OWNER, _ID, _PERMISSIONS = bytes(32), bytes(16), -4
_CONTENTS = 4


def protected_pdf(deflated):
    """One page with these contents, which may use the font /F."""
    permissions = _PERMISSIONS.to_bytes(4, "little", signed=True)
    key = md5(_PADDING + _OWNER + permissions + _ID).digest()[:5]
    stream = _rc4(md5(key + _CONTENTS.to_bytes(5, "little")).digest()[:10], deflated)
    opening = f"""%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {_CONTENTS} 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
{_CONTENTS} 0 obj<</Filter/FlateDecode/Length {len(stream)}>>stream
"""
    closing = f"""
endstream endobj
trailer<</Root 1 0 R/ID[<{_ID.hex()}><{_ID.hex()}>]/Encrypt
<</Filter/Standard/V 1/R 2/P {_PERMISSIONS}/O<{_OWNER.hex()}>/U<{_rc4(key, _PADDING).hex()}>>>>>
%%EOF
"""
    return opening.encode() + stream + closing.encode()


def _rc4(key, data):
    state, j = list(range(256)), 0
    for i in range(256):
        j = (j + state[i] + key[i % len(key)]) % 256
        state[i], state[j] = state[j], state[i]
    result, i, j = bytearray(), 0, 0
    for byte in data:
        i = (i + 1) % 256
        j = (j + state[i]) % 256
        state[i], state[j] = state[j], state[i]
        result.append(byte ^ state[(state[i] + state[j]) % 256])
    return bytes(result)
