"""How a security's revision comes to change whenever anything that its quote rests on is written.

Each process remembers what it has read of a security under that security's `revision` (see `view.memory`). Prices,
corrections, actions, suspensions and the like all extend `SecurityData`, so saving, updating, bulk-creating or deleting
them renews the revision in the same transaction. Only plain SQL gets around this.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from django.db import models, transaction

from smg.market.models.securities import Security

Row = TypeVar("Row", bound="SecurityData")


class SecurityDataQuerySet(models.QuerySet[Row]):
    def bulk_create(self, objs: Iterable[Row], *arguments: Any, **options: Any) -> list[Row]:
        rows = list(objs)
        with transaction.atomic(savepoint=False):
            self.model.renew_revisions({row.parent_id for row in rows})
            return super().bulk_create(rows, *arguments, **options)

    def update(self, **values: Any) -> int:
        with transaction.atomic(savepoint=False):
            self.model.renew_revisions(self._parent_ids())
            return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        with transaction.atomic(savepoint=False):
            self.model.renew_revisions(self._parent_ids())
            return super().delete()

    # As with Django's own `delete`, the manager does not offer it: every row goes only by `all().delete()`.
    delete.queryset_only = True  # type: ignore[attr-defined]

    def _parent_ids(self) -> set[int]:
        return set(self.order_by().values_list(self.model.parent_field, flat=True).distinct())


class SecurityData(models.Model):
    """A row that a security's quote rests on.

    The revision is renewed before the row is written, so that all writers take their locks in the same order.
    """

    # The foreign key that leads towards the security, and the lookup that leads from a security to the same place.
    parent_field: ClassVar[str] = "security"
    parent_lookup: ClassVar[str] = "pk"

    objects = SecurityDataQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        with transaction.atomic(savepoint=False):
            self.renew_revisions({self.parent_id})
            super().save(**options)

    def delete(self, *arguments: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with transaction.atomic(savepoint=False):
            self.renew_revisions({self.parent_id})
            return super().delete(*arguments, **options)

    @property
    def parent_id(self) -> int:
        parent: int = getattr(self, f"{self.parent_field}_id")
        return parent

    @classmethod
    def renew_revisions(cls, parent_ids: set[int]) -> None:
        Security.objects.filter(**{f"{cls.parent_lookup}__in": parent_ids}).renew_revisions()
