# Your family's theme. Take the # off the lines that you want, and change their words.
# Whatever you leave out stays as it is.
format: 2

# figures:
#   purple: {flavour: old sock}

# These join the usual faces and challenges.
# add:
#   heads:
#     Biscuit: our dog, who smells of the pond
#     Grandad: {is: warm and whiskery, has: [person, bald]}
#     Auntie Niamh: {sounds_like: auntie neave}
#   eyes:
#     googly: {is: eyes that rattle, has: [eyes_big]}
#   mouths:
#     jammy: a mouth with jam all round it
#   challenges:
#     - the worst guest at breakfast
