format: 2
figures:
  purple: old sock
add:
  heads:
    Biscuit: our dog
    Auntie Niamh: {has: [person], sounds_like: auntie neeve}
  challenges:
    - the worst guest at breakfast
box:
  mouths:
    grin: {has: [smile, teeth]}
    pout: {has: [lipstick]}
    fangy: {has: [fangs, teeth]}
    bushy: {has: [beard]}
