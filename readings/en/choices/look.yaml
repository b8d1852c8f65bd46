# A choice between haircuts, outfits or colours to wear. The asker's age, sex and occasion are not known.
out:
  steadiness:
    with: strain
    for: "That look would hold up, and be as good after several hours as it was in the mirror."
    against: "That one needs more looking after, and part of your mind would always be on checking it."
    close: "So {{ chosen }} lets you forget your appearance and get on with the day. Think how each would fare after a walk in the wind."
  warmth:
    with: others
    for: "You are fond of that one, and it shows in your face when you like how you look."
    against: "That one is chosen with other people's eyes in mind, and you would be waiting for their verdict before you could enjoy it."
    close: "Pleasing yourself is more flattering, which settles it for {{ chosen }}. Look at both before asking anybody, and notice which makes you smile."
  clarity:
    with: ideal
    for: "You know what suits you, and that choice agrees with what you know."
    against: "You have seen that one looking wonderful on somebody else, and it is partly their face and their lighting that you want."
    close: "On the person in your own mirror, {{ chosen }} looks the better choice. Find a photograph of yourself that you like, and see which option is closer to it."
  support:
    with: doubt
    for: "That look has allies in the things that you already own, and would go with most of them."
    against: "You are not quite sure of that one, and would be asking “does this look all right?” more than once."
    close: "So {{ chosen }} should need less reassurance. Put it, or a picture of it, beside your favourite clothes, and ask one honest friend just once."
  openness:
    with: past
    for: "That look has some play in it, and shows a side of you that people do not always get to see."
    against: "That one belongs to an earlier idea of yourself, and you may have outgrown it without noticing."
    close: "For who you are now, {{ chosen }} is the livelier fit. Try it first in some way that can be undone, and give your eye time to adjust."
