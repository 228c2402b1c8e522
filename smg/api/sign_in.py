"""Signing in for a token."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from knox.models import AuthToken
from rest_framework import exceptions, serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.signin import check_sign_in
from smg.api.plumbing import Input


class TokenInput(Input):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=1000, trim_whitespace=False)


class TokenOutput(serializers.Serializer):
    token = serializers.CharField()
    expires_at = serializers.DateTimeField()


class TokenView(views.APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(summary="Sign in", request=TokenInput, responses={201: TokenOutput})
    def post(self, request: Request) -> Response:
        user = check_sign_in(**TokenInput.read(request))
        if user is None:
            raise exceptions.ValidationError({"password": [_("The username or password is wrong.")]})

        stored, token = AuthToken.objects.create(user)
        return Response(TokenOutput({"token": token, "expires_at": stored.expiry}).data, status=201)
