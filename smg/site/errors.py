from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render


def error_page(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {message}"}, status=status)
    return render(request, "error.html", {"title": title, "message": message}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "Not found", "There is no such page, or it belongs to another team or class.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, "You cannot do that", str(exception))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "Nothing was changed. Go back, reload the page and try again. This site needs cookies to be allowed."
    return error_page(request, 403, "That page was out of date", message)
