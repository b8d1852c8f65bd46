# A choice between colours, materials or furniture for the home. The room and the options are not known.
out:
  steadiness:
    with: haste
    for: "Your liking for that choice should last, so that you are as content with it in five years as on the first day."
    against: "You might pick that one on impulse, and like it less once you were seeing it every day."
    close: "So {{ chosen }} is the easier one to live with. Keep a sample or picture of it in the room for a week before you order."
  warmth:
    with: ideal
    for: "You could grow very fond of that choice, and feel more at home every time you saw it."
    against: "You may be picturing that one in a perfect room, with lovely light and nothing left lying about."
    close: "So {{ chosen }} is the one that you are likelier to love on an untidy day. Picture it with the lamps on and your usual clutter in place."
  clarity:
    with: doubt
    for: "You know your own taste, and that choice seems to be closer to it."
    against: "You might never feel quite sure about that one, and would reconsider it every time you walked past."
    close: "With {{ chosen }} you could stop deciding and enjoy the room. Hold a sample or picture beside the thing that you love most there, by daylight and again at night."
  support:
    with: means
    for: "What you already own could help that choice along, so that you felt pleased with the whole effect."
    against: "You might want to change other things to go with that one, and each change would have its price."
    close: "So {{ chosen }} is likelier to leave you content with what you have. Look round, and count what you would want to replace in each case."
  openness:
    with: past
    for: "That choice could feel fresh to you, and put you in the mood to try other ideas."
    against: "An old preference may be drawing you to that one, and your taste could have changed since."
    close: "So {{ chosen }} looks closer to what you like now. Test it in one corner, or in a rough sketch, and see whether it cheers you up."
