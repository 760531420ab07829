"""The page's drawings, in Chromium."""

from harness.browsing import Serving
from voice_games.games.guess_your_face.rules import holds
from voice_games.household.themes.loading import SHIPPED, shipped_theme

# The features whose removal changes what can be seen of each part.
VISIBLE_FEATURES = """async (parts) => {
  const { drawPart } = await import("/art/faces.js");
  const canvas = new OffscreenCanvas(150, 150).getContext("2d", { willReadFrequently: true });
  const pixels = async (svg) => {
    const image = new Image();
    const text = new XMLSerializer().serializeToString(svg);
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    await image.decode();
    canvas.reset();
    canvas.drawImage(image, 0, 0, 150, 150);
    return new Uint32Array(canvas.getImageData(0, 0, 150, 150).data.buffer);
  };
  const found = [];
  for (const part of parts) {
    const svg = drawPart(part), whole = await pixels(svg), visible = [];
    const groups = [...svg.querySelectorAll("[data-feature]")];
    for (const feature of new Set(groups.map((g) => g.dataset.feature))) {
      const without = svg.cloneNode(true);
      without.querySelectorAll(`[data-feature="${feature}"]`).forEach((g) => g.remove());
      const changed = (await pixels(without)).filter((p, n) => p !== whole[n]);
      if (changed.length >= 12) visible.push(feature);
    }
    found.push(visible);
  }
  return found;
}"""
UNDRAWN = """async (parts) => {
  const [{ HEAD }, { EYES }, { MOUTH }] = await Promise.all(
    ["heads", "eyes", "mouths"].map((name) => import(`/art/${name}.js`)));
  return parts.flatMap(({ kind, features }) =>
    features.filter((each) => !(each in { head: HEAD, eyes: EYES, mouth: MOUTH }[kind].features)));
}"""


def test_each_drawing_shows_exactly_what_the_host_would_say_yes_to(home, screens):
    with Serving(home) as host:
        page = screens(host.url, bypass_csp=True)
        for theme in map(shipped_theme, SHIPPED):
            parts = [{"name": p.name, "kind": p.kind, "features": p.features} for p in theme.parts]
            assert page.evaluate(UNDRAWN, parts) == []
            shown = zip(theme.parts, page.evaluate(VISIBLE_FEATURES, parts), strict=True)
            assert {part.name: set(features) for part, features in shown} == {
                part.name: {f.id for f in theme.features if holds(f.id, part.name, theme)}
                for part in theme.parts
            }
        own = {"name": "constructor", "kind": "head", "features": ["hat", "toString"]}
        assert page.evaluate(VISIBLE_FEATURES, [own]) == [["hat", "toString"]]


QUESTIONS_DRAWN = """async (features) => {
  const { drawFeature } = await import("/art/faces.js");
  return features.map((each) => [...drawFeature(each).querySelectorAll("[data-feature]")]
    .map((group) => group.dataset.feature));
}"""


def test_a_question_is_drawn_so_that_a_child_knows_it_at_a_glance(home, screens):
    with Serving(home) as host:
        features = [{"id": each, "kind": "head"} for each in ("animal", "girl", "boy")]
        animal, girl, boy = map(set, screens(host.url).evaluate(QUESTIONS_DRAWN, features))
    assert ({"fur", "ears"} <= animal, "hair_long" in girl - boy) == (True, True)
