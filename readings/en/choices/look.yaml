# A choice between haircuts, outfits or colours to wear. The asker's age, sex and occasion are not known.
whole:
  out:
    - helps: [warmth, openness]
      hinders: [others, doubt]
      for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for feeling like yourself, and people look their best when they have stopped thinking about how they look."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you might be choosing that one for other people, and checking it in every window you pass."
      close: "Go with the look you can enjoy and then forget about. Try out {{ chosen }} in the mirror if you can, or find a photo that comes close. If you smile before you start inspecting, that is the one."
    - helps: [steadiness, clarity]
      hinders: [ideal, strain]
      for: "{{ card.nom }}, which {{ deed }}, votes for {{ chosen }}. It stands for a look that lasts. You should like it as much after several hours as you did in the first five minutes."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a look that works better in your head than on a real day, with weather and bad lighting."
      close: "Pick the look you will still be happy with once the novelty has worn off. Picture yourself with each, late in the day and caught in somebody else's photo. If {{ chosen }} passes that test, you can stop deliberating."
    - helps: [steadiness, warmth]
      short: "{{ card.nom }}, which {{ deed }}, favours whatever you will have stopped thinking about an hour after leaving the house. Try {{ chosen }}, walk to the door and back, and see whether you are already fidgeting."
    - helps: [openness, clarity, support]
      short: "{{ card.nom }}, which {{ deed }}, goes by the first glance in the mirror and never the fifth. Try {{ chosen }} on, and if you stand a little straighter, you are ready to leave."
details:
  dress-colour:
    signs: ["black|red|green|blue|white|pink dress or the black|red|green|blue|white|pink, black|red|green|blue|white|pink dress the one"]
    note: "Between dresses, the right colour is the one that makes you notice your face before the frock."
    counsel: "Try each dress with the shoes, in the sort of light that you will be in, and sit down in it once."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the colour that wakes up your face, so that people say how well you look before they think to mention the dress."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a dress that is perfectly nice and still has you checking it in every window you pass. That one can wait for another day."
          close: "Wear the dress you can stop thinking about once it is on. Try {{ chosen }} with the shoes you mean to wear, in something like the light you will be seen in, and then shut the wardrobe."
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is a matter of mood. A colour that matches how you want to feel does half the work of walking into a room."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for dressing as you think you ought to, and then spending the whole time feeling slightly like somebody's guest at your own outing."
          close: "Both dresses may suit you, so go by which makes you feel most like yourself. Put on {{ chosen }} and take one quick photograph. If your heart sinks, you have found out that you wanted the other."
  how-smart:
    signs: ["dress up or, or keep it casual, smart or casual"]
    note: "Being a shade too smart or too casual is forgotten in minutes, provided that you look comfortable."
    counsel: "Whichever way you dress, take one thing that shifts it, such as a jacket that can go on or come off."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          for: "{{ card.nom }}, which {{ deed }}, says go with {{ chosen }}. It looks like the one that you would forget you had on, and people look their best once they have forgotten."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You might spend the first half hour checking what everyone else was wearing, and adjusting yourself in every window."
          close: "Being a shade too smart or too casual is forgotten in minutes if you look comfortable. Put the outfit on, sit down in it, and take along one thing that you could add or remove when you see the room."
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It seems to match the mood that you would like to be in, and clothes are quite good at getting you there."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may send a message that you do not mean. Smart can say “I am trying very hard”, and casual can say “I nearly didn't come”."
          close: "Aim to look as though you are glad to be there, and the level of smartness will hardly matter. Try your choice on now with the shoes, since they decide most of it, and then stop changing."
  ring:
    signs: ["wear the|my wedding? ring"]
    note: "Wearing the ring or leaving it off takes nothing from what it means, and no choice made for one evening is final."
    counsel: "Try an hour at home each way, and remember that a ring can also go on the other hand or on a chain."
    avoid: [out.openness, out.clarity, out.support]
  interview:
    signs: ["interview~"]
    note: "For an interview, aim one notch smarter than the people who work there, in something that you can sit down in comfortably."
    counsel: "Wear the whole outfit for an hour before the interview day, and look up photographs of the staff as a last check."
    avoid: [out.openness, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests the outfit that you would forget you had on, leaving your whole mind free for the questions."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of a small distraction, something to tug at or wonder about just as you are asked where you see yourself in five years."
          close: "The best thing to wear to an interview is whatever lets them remember what you said. Try on {{ chosen }} the night before, sit in it for ten minutes, and check that it is a notch smarter than their own staff photographs."
        - helps: [clarity, openness]
          hinders: [ideal, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for looking as though you already work there, on a day when somebody important is visiting."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. There is nothing wrong with it, but it may feel like a costume in that room, and feeling wrongly dressed shows more than being so."
          close: "An interviewer spends five seconds on your clothes and the rest on you, so choose quickly and kindly. Get {{ chosen }} clean and laid out ahead of time, and give the hour you save to your answers."
  ex-there:
    signs: ["my ex"]
    note: "Whatever your ex may think, nothing looks better than being at ease and having a good time."
  date:
    signs: ["a|the|first|second|my|tonights|our date, date night"]
    note: "On a date, it helps to look like yourself on a good day, since that is who they are coming to meet."
    counsel: "Put it on well before the date, check that you can sit and eat in it, and then leave the mirror alone."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for feeling like yourself. On a date, the best look is the one that you can forget about, so that you are free to be interested in somebody else."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of dressing for a guess about what your date would like. That tends to mean an evening of adjusting things and glancing at dark windows."
          close: "Your date is coming to see you, and you look best when you are at ease. Try {{ chosen }} well before you leave, sit down, have a laugh in the mirror, and then stop changing."
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It stands for looking pleased to be there. A little visible effort is a compliment to your date, who has very likely also changed twice."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. There is probably nothing wrong with it, except that you would wonder about it all the way there. Nerves need something to fuss over, and they usually settle on how you look."
          close: "What your date will remember is your face when you say hello, so choose what lets you relax. Settle on {{ chosen }}, check that it suits the place and the weather, and leave ten minutes early."
  celebration:
    names:
      a wedding: "wedding, reception"
      a christening: "christening, baptism"
      prom: "prom"
      a graduation: "graduation"
      a party: "party, gala"
      a ball: "the|a ... ball"
      a gala: "gala"
      a formal: "the|a formal"
      homecoming: "homecoming, hoco"
      a reunion: "reunion"
      an engagement party: "engagement party"
      a birthday dinner: "birthday dinner|meal"
      a baby shower: "baby shower"
      a hen do: "hen do|party|night"
      a bar mitzvah: "bar mitzvah"
      a quinceañera: "quince*"
      an awards night: "awards"
      a Christmas do: "christmas|xmas|work do"
      a Halloween party: "halloween"
      a dance: "the|school dance"
    note: "There will be photographs at {{ it }}, and hours on your feet, so the choice has to stand up to both."
    counsel: "Check what the hosts have asked guests to wear, since {{ it }} may have its own rules, and try the outfit with the shoes."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for feeling like yourself on a good day. At {{ it }}, people who are at ease look best, and the photographs agree."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of something that is splendid for the entrance and needs looking after for the next six hours."
          close: "Choose the look that you will still be enjoying at the end of the night. Give {{ chosen }} a full rehearsal a few days before, including sitting, eating and a turn round the kitchen."
        - helps: [openness, clarity]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of dressing up in your own way. You do not get {{ it }} every week, so you may as well please yourself."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for guessing what everybody else will expect, when they will all be busy wondering about their own outfits."
          close: "You will look best in whatever you were hoping the cards would pick. Try {{ chosen }} in good time, have somebody take a picture with the flash on, and see whether you are smiling."
  colouring:
    signs:
      - "dye*, colouring, coloring, blonde, brunette, highlights, balayage, grey|gray grow*"
      - "bleach*, go ginger|redhead|copper|platinum|darker|lighter, hair & copper|auburn|ginger|platinum|pink|purple, ombre, my roots, henna & hair, go grey|gray, lowlights"
    note: "With hair colour, you are also choosing how often you want to think about your roots."
    counsel: "Ask a colourist what each would need in upkeep, and try a wig or a wash-out version in daylight first."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a colour that gets on with your skin and eyebrows, so that you look well even first thing in the morning."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of the months after the decision, when there are roots to think about and the shade is no longer the one in the picture."
          close: "Pick the hair colour that you would be happy to live with between appointments. Ask a colourist what {{ chosen }} would involve over a year, in visits and in money, before you start."
        - helps: [clarity, openness]
          hinders: [others, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the colour you would pick if nobody were going to comment. You are the one who meets it in the mirror every day."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for a shade that you admire on someone else, which may really be admiration for their whole face."
          close: "Your own colouring should have the last word. Try {{ chosen }} with a wig or a photo filter, look at it by a window, and make any real change in stages."
  haircut:
    signs:
      - "bob, fringe, bangs, layers, pixie, haircut, cut, mullet, buzz*, fade, hairdresser, barber"
      - "the chop, chop it|my, trim, shag, wolf cut, undercut, lob, shave my head, grow it out, grow my hair, long or short, short or long, keep it long, go short"
    note: "The real test of a haircut is an ordinary morning, when you have five minutes and no hairdresser."
    counsel: "Take a picture of each to the hairdresser, and ask which would look better left to dry by itself."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for hair that you can live with on an ordinary morning, with five minutes and no hairdresser."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a style that is lovely in the photograph, where it is on somebody else's hair and there is no wind."
          close: "Choose for the hair you have and the effort you will really make. Tell a hairdresser that you are leaning towards {{ chosen }}, and ask how it will look in six weeks if you do nothing to it."
        - helps: [clarity, openness]
          hinders: [haste, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the look you keep coming back to, the one you notice on other people at bus stops."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for deciding on a bad hair day, when either the scissors or giving up on the whole business can seem like wisdom."
          close: "Go with what you still want when your hair is behaving. Sit with {{ chosen }} for a week, pin your hair up or back to test what you can, and leave any cutting to a professional."
  costume:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the one you would have more fun being. A costume works when its wearer is enjoying it, and confidence covers any amount of safety pins."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at a costume that peaks in the first photograph and leaves you with little to do for the next four hours."
          close: "Go as whatever you can throw yourself into, since half-hearted is the only way to get fancy dress wrong. Try {{ chosen }} in front of the mirror, with the pose, and see whether you grin."
        - helps: [clarity, openness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for being recognised from across the room. The best costumes need only one or two good details, and give strangers something to say to you."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of more fuss than fun, whether in getting it together or in keeping it on. Most parties end with a chair full of abandoned accessories."
          close: "The right costume is one that you are still happily wearing at the end. See what you can borrow for {{ chosen }}, then check that you can sit, dance and eat in it."
  shoes:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the choice that you would carry off more easily. Shoes look their best on someone who has forgotten that they are wearing them."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints that you would keep thinking about your feet, whether because they hurt or because they did not feel right with the rest."
          close: "The right shoes are the ones that you will still be pleased with on the way home. Try {{ chosen }} with the whole outfit, walk about for ten minutes, and include some stairs."
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for being ready for wherever the day goes. There is nearly always more standing and walking than was advertised, and you want to be able to say yes to it."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suspects a choice that does well for a minute in front of the mirror, and that you would be second-guessing by the end of the street."
          close: "Choose your shoes for the hours ahead, since the mirror gets only a moment. Think through the journey, the ground and the weather. If {{ chosen }} passes, put a plaster in your pocket and go."
  for-them:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for feeling like yourself on a good day, which is what an admirer tends to notice, even when the clothes get the credit."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a day spent wondering what message you are sending. A signal that feels like a foghorn to you may not reach the other person at all."
          close: "It is sweet to dress with someone in mind, as long as you like the result too. Try it in the mirror, and ask whether you would still enjoy the day if they never said a word."
        - helps: [openness, steadiness]
          hinders: [silence, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It sees you at ease around the person you want to please, and thinking more about the conversation than about how you look."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: watching their face for a reaction. People can be delighted by how you look and say nothing, or fail to spot the very thing they once admired."
          close: "What you wear can drop a hint, but it cannot do the talking. Settle your look before you leave home, then give that person a proper smile and something easy to reply to."
  one-item:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          for: "{{ card.nom }}, which {{ deed }}, says {{ chosen }}. It goes by how you feel in the first second at the mirror, before the second thoughts arrive. Clothes look best on a person who has stopped thinking about them."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of dressing for what people might say. They will mostly be wondering about their own outfits."
          close: "Wear what lets you forget the mirror and enjoy the day. Try it on with the shoes, sit down, and walk about for five minutes. If you are still adjusting it after that, you have your answer."
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It thinks of the whole day, with the journey, the weather and the fourth hour, and suggests that you will be glad of this choice throughout."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at catching your reflection later on and wishing that you had decided differently."
          close: "The question is whether you will feel like yourself in it once you have left the house. Put it on, take a photo, and look at that as you would at a friend. Bring a layer, so that you can change your mind."
out:
  steadiness:
    with: strain
    for: "Your liking for that look should last, so that you feel as good after several hours as you did at the mirror."
    against: "You might worry more about that one, and part of your mind would always be on checking it."
    close: "So {{ chosen }} should let you forget your appearance and get on with the day. Imagine each at the end of a long afternoon, and see which feels more comfortable."
  warmth:
    with: others
    for: "You could grow really fond of that look, and it shows in your face when you are pleased with yourself."
    against: "Other people's opinions could matter too much to you with that one, so that you waited for a compliment before enjoying it."
    close: "You look best when you please yourself, and that favours {{ chosen }}. Consider each before asking anybody, and notice which makes you smile."
  clarity:
    with: ideal
    for: "You know what suits you, and that choice agrees with what you know."
    against: "That one may look perfect in the mind's eye, and the mirror might not quite match it."
    close: "So trust what you know suits you, and {{ chosen }} looks the better choice. Find a photograph of yourself that you like, and see which option is closer to it."
  support:
    with: doubt
    for: "You are likely to get encouragement with that look, from the people whose taste you trust."
    against: "You might never feel quite sure of that one, and keep asking whether it looks all right."
    close: "So with {{ chosen }} you should feel more confident. Show it, or a picture of it, to one honest friend, and ask just once."
  openness:
    with: past
    for: "You could have fun with that look, and show a side of you that people do not always get to see."
    against: "That one may belong to an older idea of what suits you, and you could have changed without noticing."
    close: "So {{ chosen }} looks a better fit for who you are now. Try it first in some way that can be undone, and give yourself time to get used to it."
