from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def private_pages(get_response: View) -> View:
    """Nothing is cached, and a lapsed sign-in takes the whole page, not a fragment, to the form."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 302 and "HX-Request" in request.headers:
            response.status_code = 200
            response["HX-Redirect"] = response["Location"].partition("?next=")[0]
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
