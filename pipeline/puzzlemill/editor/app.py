"""The editor's addresses. docs/contributing.md says how the parts fit."""

import datetime
import mimetypes
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from flask import Blueprint, Flask, Response, abort, current_app, request, send_from_directory
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field, ValidationError
from werkzeug.exceptions import HTTPException

from puzzlemill import limits
from puzzlemill.config.schedule import today
from puzzlemill.config.schema import schema
from puzzlemill.config.starters import SORTS, starters, summary_of, title_in, title_of
from puzzlemill.config.translations import defaults_by_key
from puzzlemill.editor import made, word_lists
from puzzlemill.editor.edits import Edit, Key, changes_for
from puzzlemill.editor.folder import LARGEST_UPLOAD, UPLOADS, ProjectFolder
from puzzlemill.editor.guard import MADE_FILE_POLICY, guard
from puzzlemill.editor.project import Project, StaleError, with_changes
from puzzlemill.editor.wording import WORDING, located
from puzzlemill.editor.worker import CancelledError, ExpiredError, Worker
from puzzlemill.errors import InputError, PuzzlemillError
from puzzlemill.problems import Place, Problem
from puzzlemill.products.choice_pictures import picture_of
from puzzlemill.words.language import LANGUAGES

routes = Blueprint("editor", __name__)
Asked = TypeVar("Asked", bound=BaseModel)
_STATUS = {StaleError: 409, ExpiredError: 410}


class Dates(BaseModel):
    """Which of a feed's dates a request is about. A book has none."""

    date: datetime.date | None = None
    start: datetime.date | None = None  # the first date that is to be published
    days: Annotated[int, Field(ge=1, le=limits.PREVIEWED_DAYS)] | None = None
    reprint: bool = False
    version: str = ""


class Words(BaseModel):
    """The words under a key, or rows to check."""

    key: Key | None = None
    rows: list[word_lists.Row] = []


class _Json(DefaultJSONProvider):
    sort_keys = False  # the form shows keys in the schema's order

    @staticmethod
    def default(value: Any) -> Any:
        if isinstance(value, Problem):
            return {"key": value.key, "text": value.sentence(WORDING), "origin": value.origin, "section": value.section}
        if is_dataclass(value) and not isinstance(value, type):
            return asdict(value)
        return str(value)


def create_app(folder: ProjectFolder, worker: Worker, port: int, token: str) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise
    app = Flask(__name__)
    app.json = _Json(app)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, FOLDER=folder, WORKER=worker)
    guard(app, port, token)
    app.register_blueprint(routes)
    return app


def _folder() -> ProjectFolder:
    folder: ProjectFolder = current_app.config["FOLDER"]
    return folder


def _worker() -> Worker:
    worker: Worker = current_app.config["WORKER"]
    return worker


def _project(name: str) -> Project:
    project = _folder().project(name)
    project.refresh()
    return project


def _asked(model: type[Asked]) -> Asked:
    if (request.content_length or 0) > limits.REQUEST_BYTES:
        most = limits.REQUEST_BYTES // limits.MEGABYTE
        raise InputError(f"That is over the limit of {most} MB for one change. Put long lists of words in a file.")
    return model.model_validate(request.get_json())


def _day(date: datetime.date | None) -> str | None:
    return date.isoformat() if date else None


@routes.app_errorhandler(PuzzlemillError)
def refuse(error: PuzzlemillError) -> ResponseReturnValue:
    return {"problems": error.problems}, _STATUS.get(type(error), 422)


@routes.app_errorhandler(OSError)
def refuse_file(error: OSError) -> ResponseReturnValue:
    told = f"Cannot use {error.filename or 'the folder'}: {error.strerror}."
    if isinstance(error, PermissionError):  # which is all that Windows says of a file that is in use
        told += " If another program has it open, close it there."
    return {"problems": [Problem.stated(told)]}, 422


@routes.app_errorhandler(ValidationError)
def refuse_request(error: ValidationError) -> ResponseReturnValue:
    first = error.errors()[0]
    return {"problems": [Problem.stated(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.")]}, 400


@routes.app_errorhandler(CancelledError)
def say_cancelled(error: CancelledError) -> ResponseReturnValue:
    return {"is_cancelled": True}


@routes.app_errorhandler(HTTPException)
def refuse_plainly(error: HTTPException) -> Response:
    return Response(error.description, error.code, mimetype="text/plain")


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/pictures/<key>/<value>")
def picture(key: str, value: str) -> Response:
    data, media_type = picture_of(key, value) or abort(404)
    return Response(data, mimetype=media_type)


@routes.get("/api/schema")
def form() -> dict[str, Any]:
    uploads = {control: {"endings": endings, "most": most} for control, (endings, most) in UPLOADS.items()}
    return {"schema": schema(), "uploads": uploads, "defaults": {code: defaults_by_key(code) for code in LANGUAGES}}


@routes.get("/api/start")
def start() -> dict[str, Any]:
    texts = starters()
    offered = [
        {"name": name, "title": title_of(name), "summary": summary_of(texts[name]), "is_main": name in SORTS}
        for name in dict.fromkeys([*SORTS, *texts])
    ]
    return {"folder": _folder().path, "starters": offered, "projects": _folder().listing()}


@routes.post("/api/start/<starter>")
def begin(starter: str) -> dict[str, Any]:
    return {"name": _folder().start(starter)}


@routes.post("/api/files/<control>")
def upload(control: str) -> dict[str, Any]:
    return {"name": _folder().keep(control, request.args.get("name", ""), request.get_data())}


@routes.post("/api/cancel")
def cancel() -> dict[str, Any]:
    _worker().cancel()
    return {}


@routes.get("/api/projects/<name>")
def state(name: str) -> dict[str, Any]:
    project = _project(name)
    with project.lock:
        source, version, can_undo, can_redo = project.source, project.version, bool(project.past), bool(project.future)
    checked = source.check()
    nightly = checked.config.nightly if checked.config else None
    return {
        "version": version,
        "title": title_in(checked.values or {}) or project.path.stem,
        "values": checked.values,
        "problems": checked.problems,
        "has_puzzles": not checked.config or bool(checked.config.sections),
        "can_undo": can_undo,
        "can_redo": can_redo,
        "today": today(nightly).isoformat() if nightly else None,
    }


@routes.get("/api/projects/<name>/status")
def status(name: str) -> dict[str, Any]:
    project, job = _project(name), _worker().job
    work = job and {key: getattr(job, key) for key in ("name", "step", "done", "total", "is_compiling")}
    return {"version": project.version, "job": work}


@routes.post("/api/projects/<name>/edit")
def edit(name: str) -> dict[str, Any]:
    """Save a change. One that drops made puzzles is saved only when it is sent again, confirmed."""
    project, asked = _project(name), _asked(Edit)
    before, is_travel = project.at(asked.version), asked.action in ("undo", "redo")
    if is_travel:
        source, removed = project.neighbour(asked.version, asked.action == "undo"), list[Place]()
    else:
        source, removed = with_changes(before, changes_for(asked, before, _folder()), asked.spare)
    _worker().give_way_to(source)
    is_at_risk = made.is_made(source.output) and not asked.is_confirmed and source != before
    if is_at_risk and (dropped := _worker().call("losses", source, before)):
        return {"would_drop": dropped}
    if is_travel:
        project.travel(asked.version, asked.action == "undo")
    else:
        project.save(source, asked.version, asked.step)
    return state(name) | {"removed": removed}


@routes.post("/api/projects/<name>/words")
def words(name: str) -> dict[str, Any]:
    """The table of a key's words, of rows that are being corrected, or of a file that is sent with its name."""
    checked = _project(name).source.check()
    if "name" in request.args:
        return word_lists.shown(word_lists.read(request.get_data(), request.args["name"], checked), checked)
    asked = _asked(Words)
    if asked.key:
        return word_lists.shown(word_lists.as_printed(asked.key, checked, _folder()), checked)
    return word_lists.shown(word_lists.table_of(asked.rows, checked), checked)


@routes.post("/api/projects/<name>/preview")
def preview(name: str) -> Any:
    asked, source = _asked(Dates), _project(name).source
    try:
        return _worker().call("preview", source, _day(asked.date), _day(asked.start))
    except InputError as error:
        raise InputError(*(located(problem, source.check().values) for problem in error.problems)) from None


@routes.post("/api/projects/<name>/days")
def days(name: str) -> Any:
    asked = _asked(Dates)
    if not (asked.date and asked.days and asked.start):
        abort(400, "Give a date, a number of days and a start.")
    return {"days": _worker().call("days", _project(name).source, _day(asked.date), asked.days, _day(asked.start))}


@routes.post("/api/projects/<name>/make")
def make(name: str) -> Any:
    asked, project = _asked(Dates), _project(name)
    source, project.outcome = project.at(asked.version), {"is_cancelled": True}
    project.outcome = _worker().call("make", source, _day(asked.date), asked.days, asked.reprint)
    return project.outcome


@routes.get("/api/projects/<name>/outcome")
def outcome(name: str) -> Any:
    """How the last run ended, for a page that was reloaded while it ran."""
    return _project(name).outcome


@routes.post("/api/projects/<name>/made")
def files(name: str) -> dict[str, Any]:
    source = _project(name).source
    return {"made": made.described(source.output, _day(_asked(Dates).date), source.check().config)}


@routes.get("/api/previews/<name>/pages/<document>/<int:number>")
def preview_page(name: str, document: str, number: int) -> Response:
    return Response(_worker().call("ask", None, name, "page", document, number), mimetype="image/svg+xml")


@routes.get("/api/previews/<name>/puzzles/<int:number>")
def preview_puzzle(name: str, number: int) -> Any:
    return _worker().call("ask", None, name, "puzzle", number)


@routes.get("/api/previews/<name>/words")
def preview_words(name: str) -> Any:
    return {"words": _worker().call("ask", None, name, "words")}


@routes.get("/api/previews/<name>/forms/<word>")
def preview_forms(name: str, word: str) -> Any:
    return {"forms": _worker().call("ask", None, name, "forms", word)}


@routes.get("/try/<name>/<path:file>")
def trial_site(name: str, file: str) -> Response:
    try:
        text = _worker().call("ask", None, name, "site_file", file)
    except PuzzlemillError as error:
        abort(404, f"{error} Close this tab, and go back to the editor.")
    return Response(text, mimetype=mimetypes.guess_type(file)[0], headers={"Content-Security-Policy": MADE_FILE_POLICY})


@routes.get("/made/<name>/<path:file>")
def made_file(name: str, file: str) -> Response:
    output = _project(name).source.output.resolve()
    if "\0" in file or not Path(output, file).resolve().is_relative_to(output):
        abort(404)
    response = send_from_directory(output, file)
    response.headers["Content-Security-Policy"] = MADE_FILE_POLICY
    return response
