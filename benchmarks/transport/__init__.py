"""Three hops with empty handlers, written for Texminer's transport and for Celery."""
