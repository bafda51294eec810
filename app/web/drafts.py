"""Documents that were read and are not stored, so that another summary needs no second upload."""

import secrets
import threading

from ...errors import UsageError
from ...text.document import Document

_MOST_DRAFTS = 32
_MOST_WORDS = 2_000_000


class Drafts:
    """In memory only. Those longest unused give way, and a key cannot be guessed."""

    def __init__(self) -> None:
        self._documents: dict[str, Document] = {}
        self._changing = threading.Lock()

    def hold(self, document: Document) -> str:
        key, held = secrets.token_urlsafe(), self._documents
        with self._changing:
            while held and self._is_full(len(document.tokens)):
                del held[next(iter(held))]
            held[key] = document
        return key

    def __getitem__(self, key: str) -> Document:
        with self._changing:
            if key not in self._documents:
                raise UsageError("That draft is not held. Upload the file again.", "not-found")
            document = self._documents[key] = self._documents.pop(key)
        return document

    def _is_full(self, more_words: int) -> bool:
        words = sum(len(document.tokens) for document in self._documents.values())
        return len(self._documents) >= _MOST_DRAFTS or words + more_words > _MOST_WORDS
