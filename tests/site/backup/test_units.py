from tests.support.backups import rows_in

SET_UP = """
from smg.site.demo.sample_unit import build_sample_units
from tests.support.cast import Cast

cast = Cast()
build_sample_units(cast.competition, cast.classroom, [cast.ada, cast.ben])
"""
GRADES = """
from smg.teaching import roster
from smg.teaching.grades.grid import grid_of
from smg.teaching.models import Unit

for unit in Unit.objects.all():
    for row in grid_of(unit, roster.students_of(unit, unit.classrooms.all())).rows:
        print(unit, row.student, row.total, [cell.state.value for cell in row.cells])
"""


def test_units_come_back_from_a_backup_with_the_same_grades(site, tmp_path):
    site.python(SET_UP)
    grades = site.python(GRADES)
    assert "graded" in grades
    site.run("backup", str(tmp_path / "first.zip"))

    site.python("from smg.teaching.models import Unit; Unit.objects.all().delete()")
    assert site.run("restore", "--replace", str(tmp_path / "first.zip")).returncode == 0
    site.run("backup", str(tmp_path / "second.zip"))
    assert site.python(GRADES) == grades
    first, second = (rows_in(tmp_path / name) for name in ("first.zip", "second.zip"))
    tables = [name for name in first if name.startswith("teaching")]
    assert sum(len(first[name]) for name in tables) > 100
    assert [first[name] for name in tables] == [second[name] for name in tables]
