"""The registry of games. Outside a game's own package, no other module in voice_games names it."""

from voice_games.core.game import Edition, Registry
from voice_games.games.guess_your_face.game import GuessYourFace
from voice_games.games.guess_your_face.real_box import GuessYourFaceRealBox
from voice_games.games.ice_cream.game import IceCream
from voice_games.games.ice_cream.real_box import IceCreamRealBox
from voice_games.games.wacky_faces.game import WackyFaces
from voice_games.games.wacky_faces.real_box import WackyFacesRealBox

GAMES: Registry = {
    edition.spoken.id: edition
    for edition in (
        Edition(IceCream, IceCreamRealBox),
        Edition(GuessYourFace, GuessYourFaceRealBox),
        Edition(WackyFaces, WackyFacesRealBox),
    )
}
