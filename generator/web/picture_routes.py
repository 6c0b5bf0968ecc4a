"""What the dialog for a card's picture asks. Its settings are saved like those of the Design tab."""

from flask import Blueprint, Response, jsonify, request

from generator.edit.design.pictures import crop_setting, picture_on, remove_picture
from generator.edit.design.settings import value_of
from generator.geometry import INCH
from generator.web.answers import answer_once, author, session, workspace
from generator.web.caching import KEEP
from generator.web.uploads import picture_file

picture_routes = Blueprint("pictures", __name__, url_prefix="/cards/<key>/picture")

_SHOWN_SIDE = 2.5 * INCH  # at the printer's resolution, which is 750 pixels


@picture_routes.get("")
def whole_picture(key: str) -> Response:
    """The page adds `look` to the address, so that another picture has another address."""
    snapshot = workspace().latest
    picture = snapshot.deck.pictures.open(picture_on(snapshot.card(key)[1]))
    ending, data = picture_file(picture, _SHOWN_SIDE)
    response = Response(data, mimetype="image/jpeg" if ending == "jpg" else "image/png")
    if request.args.get("look") == picture.digest:
        response.headers.update(KEEP)
    return response


@picture_routes.get("/crop")
def crop(key: str) -> Response:
    snapshot = workspace().current()
    name = picture_on(snapshot.card(key)[1])
    pictures = snapshot.deck.pictures
    setting = crop_setting(snapshot.deck, name)
    part = session().previewer.shown_part(snapshot, key, name)
    return jsonify(
        path=setting.path,
        value=value_of(snapshot.deck, setting),
        zoom=pictures.crop_of(name).zoom,
        look=pictures.open(name).digest,
        part=part and part._asdict(),
    )


@picture_routes.post("/remove")
def remove(key: str) -> Response:
    return answer_once(lambda: remove_picture(workspace(), key, author()))
