from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(content: bytes, name: str, suffix: str) -> HttpResponse:
    filename = f"{slugify(name) or 'wasteland'}.{suffix}"
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(
        content, _TYPES[suffix.rpartition(".")[2]], headers={"Content-Disposition": disposition}
    )
