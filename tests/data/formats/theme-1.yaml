format: 1
figures:
  purple:
    colour: red
    flavour: "gran's sock"
    sound: pop
    also: [sock]
    jokes: ["Still warm, like a crème brûlée."]
features:
  spout: {part: head, name: a spout, words: [spout]}
heads:
  teapot: {is: hot and full of tea, has: [spout, bald], tags: [fancy], sound: whistle}
  cabbage: {is: cold and squeaky, has: [bald], tags: [smelly]}
  badger: {is: bristly and cross, has: [animal, fur], tags: [grumpy]}
  postman:
    is: out of breath
    has: {hat: true, person: true, horns: false}
challenges:
  "the worst guest: at breakfast": [smelly]
instructions:
  ice-cream: "Pick a flavour, and hope."
