"""How far an import has come, for its page to ask while it waits.

That is kept in the cache, since nobody else can see rows that are not committed. A worker that
has not heard of the import answers with no total, and the page's bar just stays busy.
"""

from django.core.cache import cache
from django.http import HttpRequest, JsonResponse

KEPT_SECONDS = 60


def report(request: HttpRequest, done: int, total: int) -> None:
    cache.set(_key(request), {"done": done, "total": total}, KEPT_SECONDS)


def forget(request: HttpRequest) -> None:
    cache.delete(_key(request))


def progress(request: HttpRequest) -> JsonResponse:
    return JsonResponse(cache.get(_key(request), {"done": 0, "total": 0}))


def _key(request: HttpRequest) -> str:
    return f"import-progress:{request.user.pk}"
