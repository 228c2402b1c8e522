from django.core.management import call_command


def test_the_openapi_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/teams/{id}/orders/" in (tmp_path / "schema.yaml").read_text()
