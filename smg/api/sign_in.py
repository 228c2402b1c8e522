"""Signing in for a token."""

from drf_spectacular.utils import extend_schema
from knox.models import AuthToken
from rest_framework import exceptions, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.signin import check_sign_in
from smg.api import inputs, outputs


class TokenView(views.APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(summary="Sign in", request=inputs.TokenInput, responses={201: outputs.TokenOutput})
    def post(self, request: Request) -> Response:
        if (user := check_sign_in(**inputs.TokenInput.read(request))) is None:
            raise exceptions.ValidationError({"password": ["The username or password is wrong."]})
        stored, token = AuthToken.objects.create(user)
        return Response(outputs.TokenOutput({"token": token, "expires_at": stored.expiry}).data, status=201)
