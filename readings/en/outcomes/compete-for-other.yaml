# Whether a child, partner or friend will do well in a match, audition or competition. The asker may or may not be there to watch.
"yes": "{{ person.nom | capitalize }} looks set to do well on the day."
almost: "{{ person.nom | capitalize }} should put up a fine performance, though it may be close."
not-yet: "{{ person.its | capitalize }} big moment may come a little later than this one."
"no": "The cards see stiff competition for {{ person.obj }}, and promise no prize this time."
dated: "{{ person.nom | capitalize }} may have a success to celebrate {{ time }}."
early: "A first sign of {{ person.its }} form may show {{ time }}."
undated: "The cards can put no date on a win for {{ person.obj }}."
out:
  steadiness:
    with: strain
    why: "All those hours of practice are what {{ person.nom }} has to stand on."
    for: "{{ they.nom | capitalize }} went over the same things until they became second nature, and you heard or saw enough to know it."
    against: "The nerves are turning into something more like excitement, which will sharpen {{ they.obj }} without getting in the way."
    close: "So there is nothing to add to the practice except your confidence in it. If {{ they.nom }} should mention butterflies, say that they sound like readiness to you."
  warmth:
    with: ideal
    why: "{{ person.nom | capitalize }} performs best when it is done for the love of it."
    for: "{{ they.nom | capitalize }} took this up out of real affection, and it shows. People watching respond to that before they notice technique."
    against: "The need to be perfect is loosening its grip, and the enjoyment is coming back into view."
    close: "Keep {{ they.its }} mind on the enjoyment, and the standard will look after itself. Plan a small treat for afterwards, and make it clear that it happens whatever the result."
  support:
    with: others
    why: "{{ person.nom | capitalize }} has the advantage of a loyal supporter."
    for: "{{ they.nom | capitalize }} can feel your backing whether or not you are in the room. It is easier to attempt something difficult with a welcome waiting afterwards."
    against: "The rivals are looming less large, and {{ they.its }} attention is returning to {{ they.its }} own performance."
    close: "So keep your attention there too, and leave the others undiscussed. Ask how {{ they.nom }} would like to be cheered on, loudly or quietly, and do exactly that."
failed:
  strain:
    with: steadiness
    why: "{{ person.its | capitalize }} toughest opponent on the day is nerves."
    for: "You can be steady when it counts, and {{ they.nom }} will look to you to learn how serious all this is."
    against: "Tension tightens the breath and hurries things that were easy in practice. A supporter who is visibly suffering gives {{ they.obj }} two people's nerves to carry."
    close: "So let {{ they.obj }} find you calm, even if it takes some acting. Keep the hours beforehand as ordinary as you can, with the usual food and the usual jokes."
  others:
    with: warmth
    why: "{{ person.its | capitalize }} result depends on who else turns up, and on who is judging."
    for: "You love watching {{ they.obj }} do this, and that pleasure needs no place on a scoreboard."
    against: "{{ they.nom | capitalize }} could give the performance of {{ they.its }} life and still meet someone having a better day. If the ranking is all that gets discussed, the performance is forgotten."
    close: "Your delight is the one prize that no rival can take from {{ they.obj }}. Ask about the moment {{ they.nom }} enjoyed most before you say anything about the result."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} is aiming at a faultless performance, which leaves no room to recover."
    for: "{{ they.nom | capitalize }} can be playful and quick to adjust, and you know how to bring that side out."
    against: "With perfection as the plan, one slip feels like the end. {{ they.nom | capitalize }} may dwell on it through the next few moments, when hardly anyone else had noticed."
    close: "So help {{ they.obj }} take a slip lightly before one happens. Swap stories of the best recoveries that you have seen, the sillier the better."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} is liable to lose heart on seeing the competition."
    for: "You know exactly what {{ they.nom }} can do well, having seen it on ordinary days when nothing was at stake."
    against: "Everyone else looks brilliant while warming up. Doubt then makes {{ they.obj }} careful, and a careful version of {{ they.its }} best is much easier to beat."
    close: "Something exact from you will stand up to that doubt better than general praise. Name the one thing that {{ they.nom }} can always do well, and say no more."
  haste:
    with: steadiness
    why: "{{ person.its | capitalize }} eagerness could spoil the opening of a good performance."
    for: "{{ they.nom | capitalize }} built up a sound rhythm in practice, and you have the patience to trust it."
    against: "Keen to impress, {{ they.nom }} may try to show everything in the first minute. Last-minute tips from you would only add to the things being attempted at once."
    close: "So leave the practised rhythm undisturbed, and keep your tips for another week. Choose your parting words now, and make them as simple as “take your time”."
  means:
    with: support
    why: "The practical side of the day could distract {{ person.obj }} from the performance."
    for: "{{ they.nom | capitalize }} can count on you, and a good supporter is worth most in the dull hour before anything starts."
    against: "A wrong entrance, a missing item or a long wait with no lunch can unsettle anyone. It would be a pity to spend {{ they.its }} concentration on those."
    close: "That is the part of the contest that you can win for {{ they.obj }}. Ask which chore {{ they.nom }} would most like to forget about, and take it over."
