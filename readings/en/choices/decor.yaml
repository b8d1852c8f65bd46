# A choice between colours, materials or furniture for the home. The room and the options are not known.
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [ideal, strain]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for what you will still like on a wet evening, with the lamp on and the usual clutter about."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of something that looks its best in a photograph, in a house where nobody seems to own anything."
      close: "Choose for the home you really live in, and {{ chosen }} has the edge. Before you pay, take a sample or a picture into the room itself, and look at it once in daylight and once after dark."
    - helps: [clarity, steadiness]
      hinders: [means, strain]
      for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It says that this will sit happily with the rest of your home, and that you will notice it with pleasure most days."
      against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is the way one improvement leads to another, until things you were perfectly happy with look shabby and need money spent on them too."
      close: "The better buy is the one that lets you stop and enjoy the room. Measure up, then price {{ chosen }} in full, with any delivery and labour, before you order."
details:
  hard-wear:
    signs: ["scrub*, stain~, muddy, sticky, spill*, toddler~, dog~, cat~, puppy, sofa|couch|carpet|rug & kids|children"]
    note: "In a busy household, the better choice is usually the one that you will not have to guard."
  childs-room:
    signs: ["bunk~, nursery, boys|girls|kids|children|son~|daughter~ ... room|bedroom"]
    note: "Children change faster than their rooms do, so think of who will be sleeping there in three years."
  kitchen-fittings:
    signs: ["cabinet~, cupboard~, counter~, countertop~, worktop~, quartz, granite, butcher block, tile~, splashback, backsplash"]
    note: "Fittings stay long after the fashion has moved on, and you will be wiping these down for years."
    counsel: "Borrow a sample, stand it by the sink for a week, and see how it looks after a few splashes."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for wearing well. You will see this every day for years, mostly before coffee and with the washing-up out, and it looks like a choice that can take it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing from photographs. Those kitchens have one lemon in them, and nobody has ever fried anything there."
          close: "The right choice for a kitchen is the one that still pleases you when it is in use. Get a sample of {{ chosen }}, splash it, put fingerprints on it, and see how it wipes clean."
        - helps: [warmth, openness]
          hinders: [doubt, means]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It looks like the one that would get on with the rest of the room, the floor and the light included, and make you want to linger in there."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of something that you admire now and might tire of. A cushion can be a passing fancy, but kitchen fittings stay until somebody comes with a van."
          close: "Since you will live with it so long, let your own kitchen have the last word. Prop up a sample of {{ chosen }} where it would go, and look at it at breakfast and after dark before you order."
  floor:
    signs: ["carpet~, laminate, floor*, lino, vinyl, hardwood, rug~, parquet"]
    note: "A floor is felt as much as seen, so give your bare feet a say, and whoever does the cleaning."
    counsel: "Lay the largest sample that you can get in the doorway, and walk over it for a week before you order."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a floor that suits the way you really live, and that you would be glad of with bare feet on a January morning."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of something that looks its best in an empty room, and might ask more looking after than you care to give."
          close: "A floor is felt and cleaned far more often than it is admired, so choose for that. Take home a large sample of {{ chosen }}, stand on it, spill something on it and see how you get on."
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the floor that you stop noticing, because it goes with everything and still looks right when the furniture changes."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a small regret, over the sound, the wear or the final bill, and a floor is an awkward thing to change your mind about."
          close: "You will only want to lay this once, so compare the two as they would be in ten years. Get a fitted price for each, with everything that goes underneath, and look at {{ chosen }} in the room by lamplight."
  furniture:
    signs: ["sofa~, couch, settee, armchair~, table~, sectional, wardrobe, desk"]
    note: "Furniture always looks smaller in the shop, and the room that it leaves for walking matters as much as the style."
    counsel: "Mark out its size on the floor, and leave a swatch or picture on the spot for a few days."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for furniture that is easy to live with. You will see this piece every day for years, mostly with somebody's things left on it, and it has to look right like that."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of showroom charm. Everything looks well under those lights, with nothing near it that you already own."
          close: "Choose for the room you have and the way you really use it. Before you order {{ chosen }}, mark the size out on the floor with newspaper, and walk round it for a day."
        - helps: [clarity, warmth]
          hinders: [others, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It reads this as the piece you would be pleased to come home to, and that would get on with the rest of your furniture."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You might find yourself changing other things to suit it, and that is how one purchase turns into a whole room."
          close: "The better piece is the one that settles in without a fuss. Take a photograph of your room in daylight and hold it beside {{ chosen }}. Then measure the doorway, which has the final say on all furniture."
  windows:
    signs: ["curtain~, blinds, shutters, drapes"]
    note: "At a window, it comes down to how much light you want let in by day and shut out at night."
    counsel: "Tape a sample up at the window, and look at it first thing in the morning and again after dark."
  paint:
    signs:
      - "paint*, wall~, sage, navy, terracotta, grey, gray, green, blue, cream, white, yellow, red, pink, beige"
      - "repaint*, colour~, color~, teal, magnolia, mustard, taupe, greige, charcoal, olive, lilac, lavender, ochre, burgundy, blush, purple, orange, duck egg, shade, swatch*, farrow"
    note: "A colour comes out stronger over a large area than on the little card, and it changes with the hour."
    counsel: "Try the colour on a big sheet of paper, and look at it in the room by daylight and by lamplight."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a colour that you will be pleased to walk in on, first thing, before you have any opinions."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a shade that you fell for in somebody else's photograph, with their windows and none of your things in it."
          close: "Choose the colour that looks right in your own light. Paint a big sheet of paper in {{ chosen }}, move it from wall to wall, and look at it by day and with the lamps on."
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for getting along with what is already there. The floor and the furniture are staying, so they get a vote."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that a colour changes on the way from the little card to four walls, and you might tire of this one sooner."
          close: "Pick the colour that you could live with on a grey day, and remember that it is only paint. Buy a tester of {{ chosen }}, give it two coats beside the woodwork, and leave it for a weekend."
  garden:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It favours what will settle into the ground you actually have, and look better in five years than on the day it goes in."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing from a photograph. Those are always taken in June, in a garden with different soil and somebody else doing the upkeep."
          close: "Pick for your own patch and the garden will do half the work for you. Before you order, see how much sun the spot gets in a day, and whether water sits there after rain."
        - helps: [warmth, steadiness]
          hinders: [strain, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is the pleasure of something you would wander outside to look at, mug in hand, when there was no job to do."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at more looking after than you bargained for. Everything in a garden wants cutting, weeding or scrubbing sooner or later, generally on the only fine Saturday of the month."
          close: "You will have this for years, so choose the one whose chores you would mind least. Mark out the full size with string, and ask a neighbour who gardens how each does on your soil."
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
    for: "That choice should sit well with what you already own, so that the whole room looks better for it."
    against: "You might want to change other things to go with that one, and each change would have its price."
    close: "So {{ chosen }} is likelier to leave you content with what you have. Look round, and count what you would want to replace in each case."
  openness:
    with: past
    for: "That choice could feel fresh to you, and put you in the mood to try other ideas."
    against: "An old preference may be drawing you to that one, and your taste could have changed since."
    close: "So {{ chosen }} looks closer to what you like now. Test it in one corner, or in a rough sketch, and see whether it cheers you up."
