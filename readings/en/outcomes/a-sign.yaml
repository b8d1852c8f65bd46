# Whether a dream, a coincidence or an odd happening is a sign, or a house is haunted. The asker may hope so or fear so. Yes means that it can be taken calmly; no answer confirms an omen or a ghost, or mocks.
"yes": "The cards read no omen in this, and see nothing in it to fear."
almost: "The cards would not call it a sign, though it may show what is on your mind."
not-yet: "The cards see no omen, but it may take a while to stop wondering."
"no": "The cards find no message in this, and nothing that you are bound to act on."
dated: "The cards see no omen, and the wondering should settle {{ time }}."
undated: "The cards see no omen, and so no date to watch for."
open:
  any:
    out: "The cards read no prophecy in this, though it may tell you something about your own thoughts."
    failed: "The cards find no hidden message here, only something that has caught hold of your attention."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt]
      "yes": "The cards find nothing to fear in this sign, and no instructions in it either."
      lead: "The way this has stayed with you shows what you care about, and that is the meaning to look for."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your curiosity. Out of everything you could be wondering about, you picked this, and that says something about what is on your mind."
      against: "Against you was {{ card.nom }}, the uneasy feeling that there is a message and you might get it wrong. It {{ deed }}, and you can stop worrying. Nothing is being demanded of you."
      close: "You do not have to prove that something is a sign to learn from it. Ask yourself what you first hoped or feared it meant. That is the thing to give some thought to, in daylight and with a cup of tea."
  failed:
    - helps: [clarity]
      hinders: [doubt, ideal]
      almost: "This may mean something to you, though it does not look like a message about the future."
      not-yet: "It is too soon to call this a sign, so let it rest for a while."
      "no": "This does not look like a sign, good or bad, and you do not have to act on it."
      lead: "This probably says more about what is on your mind than about what is going to happen."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your good sense. You can wonder about a thing without swallowing it whole."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that once you start looking for signs, they are everywhere. We remember each thing that fits and forget the hundreds that do not, and the result can feel truly uncanny."
      close: "Enjoy the wondering, but make your decisions on ordinary grounds. Write down what you noticed with today's date, and leave it for a month. If a choice is involved, ask what you would do had there been no sign at all."
    - helps: [warmth, support]
      hinders: [silence, doubt]
      almost: "This may well feel like a sign, though nobody can confirm it and nothing need be done about it."
      not-yet: "What this means to you may only become clear later on."
      "no": "The cards cannot confirm that this is a sign, and they see no warning in it."
      lead: "You may never be sure what this means, but the feeling behind your question is real."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of wonder. Nearly everybody has something that they cannot quite explain, and there is nothing silly in dwelling on yours."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the wish for proof. You can ask for one more sign to make sure of the first, and then you will need another."
      close: "A thing can mean a lot to you without ever being proved. Tell somebody who will not laugh, and include how it makes you feel. If it has been unsettling you or costing you sleep, tell them that part especially."
details:
  loved-one:
    signs: ["my late, passed away, anniversary of ... passing|death, who died, since ... died, was that him|her, is he|she visiting, was|is the|that|it _? my nan|gran|grandma|grandad|mum|mom|dad, from beyond|heaven"]
    warning: "The cards cannot say what lies behind a moment like that, and would not take its comfort from you."
    note: "When someone has mattered so much, the world stays full of reminders, and you need no proof to be glad of one."
  bereaved:
    signs: ["died|passed & feather~|robin~|butterfly|butterflies"]
    "yes": "The cards cannot see that far, but they find nothing here to trouble you."
    almost: "The cards cannot see that far, though they can see how much love is in the question."
    not-yet: "The cards cannot see that far, and the wondering is part of missing someone."
    "no": "The cards cannot see that far, and they take none of your comfort away."
    note: "If such moments make the person you lost feel close, you may keep that without having to prove anything."
    counsel: "Next time it happens, stop for a moment, and later tell someone a favourite story about them."
    avoid: [failed.ideal, failed.haste, failed.others, failed.strain, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, past]
          "yes": "No card can prove a sign from {% if known %}{{ person.obj }}{% else %}the one you lost{% endif %}, but you may take all the comfort it brings."
          lead: "Whatever else it may be, feeling {% if known %}{{ person.obj }}{% else %}the one you lost{% endif %} near you comes from love, and is nothing to fear."
          for: "With you is {{ card.nom }}, which {{ deed }}. It stands for a bond that did not end at the funeral. Somebody you knew that well goes on turning up, in your thoughts and in the most ordinary places."
          against: "Against your peace was {{ card.nom }}, the voice that asks whether you are being silly. You are not, and a great many grieving people know such moments. The card {{ deed }}, and that voice should grow fainter."
          close: "You do not have to explain the feeling of closeness to be glad of it. Next time it comes, stop for a moment and say hello, along with any news that you have been saving."
      failed:
        - helps: [warmth, support]
          hinders: [silence, past]
          almost: "Nobody can be sure that {% if known %}{{ person.nom }}{% else %}the one you lost{% endif %} is near, but the comfort of feeling so is yours to keep."
          not-yet: "You may not know for now whether it is {% if known %}{{ person.obj }}{% else %}the one you lost{% endif %}, and there is no hurry to decide."
          "no": "The cards cannot see as far as {% if known %}{{ person.obj }}{% else %}the one you lost{% endif %}, and they take none of your comfort away."
          lead: "What such moments surely tell you is how much {% if known %}{{ person.nom }}{% else %}the one you lost{% endif %} still matters."
          for: "With you is {{ card.nom }}, which {{ deed }}. It is everything you remember, the voice and the habits and what would have been said about all this. None of that needs proving."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: you cannot simply ask. Missing someone makes you listen very closely, and a day with no sign can feel like another goodbye. It does not mean that you are forgotten."
          close: "The love you were given stays with you, whether or not a sign comes. Tell someone who shares your loss what has been on your mind, and swap a favourite story."
  told-by:
    signs: ["aura, psychic|medium|clairvoyant said|told, fortune teller said|told"]
    note: "A prediction loose enough will always find something to fit it, once you have started looking."
    counsel: "Leave that prediction to look after itself, and judge the people you meet by how they treat you."
    avoid: [failed.past, failed.ideal]
  fate:
    signs: ["is it fate, keep matching|bumping|running into, matched on"]
    note: "Paths that keep crossing show that you have places and tastes in common, which is a decent start even without fate."
    counsel: "If you would like to know this person, use the coincidence as your opening line and find out."
    avoid: [failed.strain, failed.others, failed.haste, failed.past, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          "yes": "Fate or not, this coincidence is a happy one, and you are allowed to enjoy it."
          lead: "The coincidence shows that your lives overlap, which is a decent start even without fate."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common ground. When two people's paths keep touching, it often means that they like the same things or come from the same sort of world."
          against: "Against you was {{ card.nom }}, the need to know whether it was meant. But it {{ deed }}. Couples generally decide that it was fate some years afterwards, when they are telling the story."
          close: "You do not need destiny's permission to be pleased by a coincidence. It is a ready-made thing to talk about, so mention it when the chance comes, and see whether it delights you both."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, haste]
          almost: "This coincidence may lead somewhere, though it will need more than fate to do it."
          not-yet: "It is too soon to call this fate, since a coincidence is only the start of a story."
          "no": "This looks more like coincidence than fate, which leaves you free to make up your own mind."
          lead: "The coincidence may tell you most about who has caught your attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed someone, and that is interesting in itself. You must share coincidences with dozens of people and never give them a thought."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of falling for a good story. Once something seems meant to be, it is easy to skip finding out whether you actually get on."
          close: "Let the coincidence make you curious, and let the person do the convincing. Think what you know and like about them with the coincidence left out, and go by that."
  sleep-talk:
    signs: ["in his|her|their sleep"]
    note: "Sleep-talk is made of scraps from the day, so it shows who is familiar and little else."
    counsel: "Enjoy it, tease them about it if you like, and go by what they say when they are awake."
    avoid: [failed.strain, failed.past, failed.others]
  breakdowns:
    signs: ["breakdowns, keep~ breaking, everything is? breaking"]
    note: "Machines wear out on their own timetables, and it only feels personal when the bills arrive together."
    counsel: "Mend whichever one you can least do without, and check whether the others are still under guarantee."
    avoid: [failed.past, failed.others, out.openness]
  haunted:
    signs:
      - "haunt*, ghost~, spirit, presence, footsteps, cold spot, poltergeist, lights flicker, things keep moving"
      - "ghostly, knocking in the walls|night, doors open|opening|slam|slamming by|on, something in my|the|our house|flat|attic, shadow figure, paranormal, bumps in the night"
    "yes": "The cards see no ghost, and a home that you can feel easy in."
    almost: "The cards see no ghost, though the place may take some getting used to."
    not-yet: "The cards see no ghost, but it may be a while before you feel easy there."
    "no": "The cards find no ghost, only an unease that deserves some attention."
    note: "Pipes, draughts and wiring explain a great deal, so have them looked at, and test the carbon monoxide alarm too."
    counsel: "Note the time and the room whenever it happens, and see whether it keeps the same hours as the heating."
    avoid: [failed.doubt, failed.past, failed.haste, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, silence]
          "yes": "The cards see no ghost, and a home that you can feel easy in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a plain explanation. Buildings cool, pipes knock and wires work loose, and they do most of it when everything else is quiet."
          against: "Against you was {{ card.nom }}, the prickle on the back of your neck. Once you have thought the word “ghost”, every creak joins in. But it {{ deed }}, so the place should soon feel like yours again."
          close: "Whatever is haunting your home can probably be dealt with by someone with a toolbox. Look round in daylight, have any odd wiring checked, and test the carbon monoxide alarm while you are at it."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          almost: "Your home is very unlikely to be haunted, though something in it may need fixing."
          not-yet: "The cards see no ghost, but you may not feel easy until you find the cause."
          "no": "The cards find no ghost in your home, only an uneasy feeling that deserves some attention."
          for: "{{ card.nom }}, which {{ deed }}, stands for your sharp senses. You may well have noticed something real, such as a draught, a pipe or a faulty switch."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is not knowing the cause. You start listening for it, and anyone who listens hard enough to a house at night will hear something."
          close: "You will sleep better for finding the cause than for telling yourself not to be silly. Test the carbon monoxide alarm today, then ask a practical friend to go round the place with you."
  bad-dream:
    signs:
      - "nightmare~, dream* & teeth|chased|falling|warning|flooded|snakes|died|drowning"
      - "bad|scary|horrible|awful|creepy dream~, night terror~, dream* & dying|dead|death|crash|fire|killed|funeral|trapped|tsunami|attacked|spiders"
    "yes": "The cards read no warning in that dream."
    almost: "That dream foretells nothing, though it may echo something on your mind."
    not-yet: "That dream foretells nothing, but its mood may take a while to wear off."
    "no": "The cards find no prophecy in that dream, and nothing that you must act on."
    note: "Unsettling dreams are very common in busy or anxious weeks, and the feeling is a better clue than the plot."
    counsel: "Next time the dream comes, write down what was worrying you the day before, and deal with that instead."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "That bad dream is not a warning, and the cards see nothing in it to fear."
          lead: "A dream like that usually means that you have had a lot on your mind, and it foretells nothing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for daylight, where none of it happened. Dreams of this kind are so common that half the people on any bus have had one."
          against: "Against you was {{ card.nom }}, ordinary worry, which gets no hearing during the day and so puts on a show at night. But it {{ deed }}, and your sleep should grow calmer."
          close: "The dream says more about the week you have had than the one to come. Before bed, write down whatever is nagging at you, with one thing you can do about it tomorrow."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          almost: "The bad dream is no omen, though it may be a sign that something is weighing on you."
          not-yet: "The bad dream predicts nothing, but it may take a few calmer nights to fade."
          "no": "The cards find no warning in that dream, however real it felt."
          lead: "That dream most likely comes from feeling that something is out of your control, and it predicts nothing."
          for: "{{ card.nom }}, which {{ deed }}, is your ability to look at it awake. A nightmare usually shrinks when it has to be told in order."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for strain that follows you to bed. Your body took the fright seriously, so the feeling can last until lunch and pass itself off as a premonition."
          close: "Look after the tiredness and the worry, and leave the dream unsolved. Tell it to someone who will make you smile, and keep the last half-hour before sleep free of screens."
  dream:
    signs: ["dream*"]
    "yes": "The cards read no prophecy in that dream, and nothing to fear."
    almost: "That dream foretells nothing, though it may echo something on your mind."
    not-yet: "That dream foretells nothing, but it may stay with you for a while."
    "no": "The cards find no prophecy in that dream, and nothing that you must act on."
    note: "Dreams are made from your own odds and ends, so you are better placed to read this one than any dictionary."
    counsel: "Write down how you felt in the dream, and ask where in your waking life you miss or meet that feeling."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "Your dream is no prophecy and nothing to fear, though it may say something about your mood."
          lead: "Your dream is most likely about a feeling you have now, acted out by whoever and whatever came to hand."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing yourself. The dream was made from your own odds and ends, so you can read it better than any dictionary."
          against: "Against you was {{ card.nom }}, the urge to take it literally. But it {{ deed }}. A sleeping mind is a careless casting director, and will give the lead to someone you once stood behind in a queue."
          close: "You will learn more from how the dream felt than from what happened in it. Put that feeling into one word, and ask yourself where else you have had it lately."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          almost: "Your dream may be telling you what is on your mind, but it is not telling you the future."
          not-yet: "It is too soon to say what your dream means, so do not act on it."
          "no": "The cards do not take your dream as a sign, or as anything you have to obey."
          lead: "Your dream looks like your mind sorting through old and new things, with no message to decode."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your waking judgement, which knows far more about your life than you do when you are asleep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way a vivid dream hangs about all morning, feeling like news. The more you go over it, the more important it seems, and the likelier it is to return."
          close: "A dream can stay with you without meaning that anything is going to happen. Write it down in three lines, and read them in a week to see whether they still matter."
  numbers:
    signs:
      - "angel number~, 11 11, 1111, 111, 222, 333, 444, 555, 777, 888, 999, 3 33, same number~"
      - "666, 000, 1212, 1010, 2222, 12 12, 22 22, 2 22, 4 44, 5 55, 1 11, repeating numbers, keep seeing the number, double numbers, mirror hour~"
    note: "A number that has once caught your eye will go on catching it, while all the others slip by uncounted."
    counsel: "Next time you see the number, notice what you were just thinking about, since that is what wants your attention."
    avoid: [failed.past]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, ideal]
          "yes": "Those repeating numbers are nothing to fear, and you can enjoy them without needing an omen."
          lead: "You probably keep seeing that number because you are on the lookout for something, and it has become the reminder."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being alert and hopeful. People tend to start noticing such things when they are ready for some change."
          against: "Against you was {{ card.nom }}, the feeling that there is a code you ought to crack. But it {{ deed }}. A number that has caught your eye once will keep catching it, while poor 2:47 goes by unthanked."
          close: "The number matters less than what you hope it means. Next time it turns up, notice the first thing you wish for, and you will know what has been on your mind."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "The repeating numbers may point to what is on your mind, but they promise nothing."
          not-yet: "Wait for something more solid than repeating numbers before you take it as a sign."
          "no": "The cards find no message in the repeating numbers, and no warning either."
          lead: "The number most likely stands out because you have started looking for it, and it holds no instructions."
          for: "{{ card.nom }}, which {{ deed }}, is your good sense. You have noticed a pattern and stopped to question it before building anything on top."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the wish for something outside you to say how things will turn out. That wish counts every matching number, and forgets the hundreds of dull ones you saw the same day."
          close: "You do not need a number's permission to hope for something. Write down the question you wish it were answering, and think who or what could really tell you."
  lore:
    signs:
      - "black cat, magpie~, owl, crow~, raven~, bird, itch*, twitch*, ears are burning, salt, mirror"
      - "a robin, a fox, white feather~, butterfly, moth, ladybird, ladybug, dragonfly, a cardinal, a spider, under a ladder, umbrella indoors, friday the 13 th, friday the 13th, four leaf clover, found a penny, shooting star, ears ringing|burning, horseshoe, shoes on the table, a hawk, a bat"
    note: "The same thing counts as lucky in one country and unlucky in the next, which rather lets you off."
    counsel: "Observe the old custom if it amuses you, and then have exactly the day that you had planned."
    avoid: [failed.past]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "The cards read no omen in it, and see nothing to fear from the old saying."
          lead: "It means no more than that you noticed something, and remembered what people say about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for enjoying a superstition without taking orders from it. These sayings are good company, and often come with the voice of whoever taught you them."
          against: "Against you was {{ card.nom }}, the little “but what if?” that follows. It {{ deed }}, and you can shrug. The same sign is lucky in one country and unlucky in the next, which rather lets you off."
          close: "Your day is just as it was before you noticed anything. Touch wood if it pleases you, and carry on with what you had planned."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          almost: "It is no omen, though the old saying may have touched on something already on your mind."
          not-yet: "Nothing has happened that makes this a sign, so do not wait for something to follow."
          "no": "The cards find no omen here, good or bad, whatever the old saying claims."
          lead: "It foretells nothing, though what you hoped or feared it meant may be worth a thought."
          for: "{{ card.nom }}, which {{ deed }}, is your common sense, which only half believes this and would like a second opinion."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way an omen collects evidence. Whatever happens in the next week will be put down to it, and all the times when nothing followed are forgotten."
          close: "An old saying cannot change what is coming, so you need not watch for it. Notice which hope or worry jumped into your head, and give ten practical minutes to that."
  mishap:
    signs: ["broke, fell off, slipped off, snapped, stopped, went out, spilled"]
    note: "Things slip and break on ordinary days too, and it is only on the important ones that we ask why."
    counsel: "Mend or replace the thing soon, so that it stops catching your eye and asking to be interpreted."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "The cards see no bad sign in this mishap, and nothing that you need to fear from it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for common sense. Things slip, stop and give way all year round, and most days we only tut and carry on."
          against: "Against you was {{ card.nom }}, the timing, which made it feel meant. When something important is on your mind, every little accident seems to be about that. But it {{ deed }}, and the shiver should pass."
          close: "The mishap shows what you care about, and has no say in how things turn out. Put right whatever can be put right, and tell somebody the story. It will probably sound smaller out loud."
      failed:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          almost: "This mishap is very unlikely to be a sign, though it may stay on your mind for a few days."
          not-yet: "Do not read a sign into this mishap while it still has you rattled."
          "no": "The cards find no message in this mishap, and no reason to change your plans over it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You stopped to ask before believing anything, so part of you already suspects an ordinary cause."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for whatever was on your mind beforehand. An accident takes a second, but if it touches a tender subject you can be thinking about it all night."
          close: "Look for the ordinary cause, and then give some attention to the feeling it stirred. Finish the sentence “I took it as a sign because” on a scrap of paper. What you write is the thing to talk over with a friend."
  someone:
    signs:
      - "his|her name, our song, same birthday, thought of"
      - "his|her song, matched twice, keep bumping|running into him|her, keep seeing him|her, his|her initials, his|her birthday & keep seeing, thinking of|about him|her & then, his|her lookalike|doppelganger"
    note: "When somebody is in your thoughts, you find them everywhere, which says more about your feelings than about theirs."
    counsel: "Ask yourself whether you would want to speak to that person if there had been no sign, and go by the answer."
    avoid: [failed.others, failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "It is a sign that this person is on your mind, and a sweet coincidence to have had."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way fondness sharpens your eyes and ears. The world is full of names, songs and dates, and you pick out the ones that belong to somebody who matters."
          against: "Against you was {{ card.nom }}, the nagging sense that you are being told to do something. It {{ deed }}, so you can relax. Nothing will be lost if you only smile at it."
          close: "You can enjoy a coincidence without having to obey it. Think back to what you felt in the first second, whether gladness or a pang, because that is the part worth knowing."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          almost: "The coincidence does mean something, but it is about your feelings more than theirs."
          not-yet: "Do not take the coincidence as a sign until the person gives you a real one."
          "no": "The cards read this as a coincidence, with no message in it about {{ person.pair }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You stopped to ask before acting on it, and there is nothing foolish in being struck by such a thing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how we count the hits and forget the misses. Hundreds of names and songs go past every day, and only one of them makes your stomach turn over."
          close: "A coincidence cannot tell you what another person feels. Ask yourself what you were hoping it gave you permission to do, and whether you would think that wise with no sign at all."
  token:
    signs: ["robin, feather~, butterfly, rainbow, shooting star, coin"]
    note: "If it lifted your spirits, you may keep that, since a pleasure does not need to be a message."
    counsel: "Next time you come across one, let it be a moment to think of whoever it brings to mind."
    avoid: [failed.haste, failed.strain, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "The cards cannot call what you saw a sign, but you are welcome to take heart from it."
          for: "{{ card.nom }}, which {{ deed }}, stands for the lift it gave you. Something lovely turned up just when you could do with it, and you were paying enough attention to see."
          against: "Against you was {{ card.nom }}, the feeling that you must prove it was a message or else feel foolish. But it {{ deed }}, and you can leave that question open. Nobody is going to ask you for evidence."
          close: "The comfort was real, whether or not anything was sent. Write down what you saw, where you were, and who or what you thought of first. That thought is the part worth keeping."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "What you saw may well be chance, but it can still mean something to you."
          not-yet: "The cards cannot tell you that what you saw was a sign, so rest no decision on it yet."
          "no": "The cards find no message in what you saw, though there is nothing silly in having hoped for one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You knew at once what you wanted it to mean, and that tells you where your heart is."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the need to be sure. Once you start looking for signs, one is never quite enough, and a day without any begins to feel like bad news."
          close: "You do not need a sign to be allowed to feel as you do. Enjoy the next one if it comes, without going looking. Meanwhile, tell somebody close to you what you hoped this one was saying."
  feeling:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "Your strange feeling looks more like a quick, observant mind than a premonition, and you can take it calmly."
          lead: "A feeling like this often means that you have noticed something before you could put it into words."
          for: "For you is {{ card.nom }}, which {{ deed }}: a knack for noticing. You pick up a tone of voice or a familiar pattern, and the feeling arrives without showing its working."
          against: "{{ card.nom }}, which {{ deed }}, is the unease of knowing something and being unable to say how. That is wearing off. A hunch can be very strong without being news from the future."
          close: "Your intuition deserves a hearing, even if it is no prophecy. Next time the feeling comes, jot down what you had just seen or heard, and look there for its beginning."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          almost: "Your feeling is probably ordinary intuition, though it may take a while to see what set it off."
          not-yet: "It is too soon to call this feeling a premonition, however strong it was."
          "no": "The cards cannot call your feeling a premonition, though it may have an everyday cause worth finding."
          lead: "This odd feeling probably says more about what is on your mind than about what is coming."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You pay attention to what you feel, and you have the sense to question it too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: watching for the feeling to come true. Once you start, almost anything will fit. Everyone remembers the hunch that was right, while the other twenty slip away unrecorded."
          close: "A feeling is easier to judge on paper than at midnight. For a fortnight, note each hunch as it comes, with how you slept, and afterwards count the misses along with the hits."
  dream-of-person:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "You can take dreaming of {{ person.obj }} calmly, as a sign of what is on your own mind."
          lead: "Dreaming of {{ person.obj }} probably says more about a feeling or a time in your life than about {{ they.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, points you to how the dream felt. A sleeping mind casts whoever is to hand, and {{ person.nom }} may be playing the part of being wanted, or understood, or younger."
          against: "{{ card.nom }} is the odd closeness that lingers next morning, as though something had really happened and you ought to act on it. It {{ deed }}, so that should fade like the rest of the dream."
          close: "The feeling is worth your attention, and it does not oblige you to do anything about {{ person.obj }}. Put it into three words when you wake, and ask where you could use more or less of it by day."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, past]
          almost: "Dreaming of {{ person.obj }} may well mean something, but about your feelings more than {{ they.its }} own."
          not-yet: "It is too soon to read anything into dreaming of {{ person.obj }}; see what you feel in a few days."
          "no": "Do not take a dream about {{ person.obj }} as a message, or as news of what {{ they.nom }} might be feeling."
          lead: "{{ person.nom | capital }} may turn up in your dreams because of something left unsaid, or just a passing reminder."
          for: "For you is {{ card.nom }}, which {{ deed }}: your curiosity about yourself. A dream can be a useful nudge to notice what you miss or wonder about."
          against: "{{ card.nom }}, which {{ deed }}, warns against mixing up the dream with the person. You wrote all of {{ person.its }} lines yourself, however convincing they were. And the more you puzzle over it by day, the likelier you are to dream it again."
          close: "What you think of {{ person.obj }} when you are wide awake is the better guide. Jot the dream down and leave it for three days. If there is still something you want to say by then, you will have a better reason than a dream."
out:
  clarity:
    with: doubt
    why: "What struck you about this is more telling than the thing itself."
    for: "You are observant, and honest enough to ask why this caught your attention when so much else goes by."
    against: "The nagging sense that you ought to decode it is fading, and it is turning into something merely interesting."
    close: "So turn that sharp eye on your own reaction. Ask what you hoped or feared it meant, and take the answer as news about yourself."
  openness:
    with: strain
    why: "A thing can be strange and memorable without being an instruction."
    for: "You have a sense of wonder, and the world is more interesting to you than it is to people who never look up."
    against: "Any unease that it left behind is easing, so that you can think about it without a small jolt each time."
    close: "So keep the wonder, and let the tension run out. Write it down as a good story, and then do what you had planned anyway."
  steadiness:
    with: others
    why: "Your life is steered by what you decide, and this has taken no decision away from you."
    for: "You have your feet on the ground, and can feel a shiver without rearranging your week around it."
    against: "The meanings that other people give to such things are losing their hold, not least because no two of them agree."
    close: "So stand on your own good sense. If a choice is waiting, list the ordinary reasons for and against, and go by those."
failed:
  doubt:
    with: clarity
    why: "We look hardest for signs when something in life is uncertain."
    for: "You are able to name what is really on your mind, once you give yourself a quiet minute to do it."
    against: "Doubt would love to have the matter settled from outside. But a sign can be read either way, so you soon need another to explain the first."
    close: "So go to the uncertainty itself. Write down the question that you wish this had answered, and one ordinary way of finding out."
  strain:
    with: support
    why: "Odd things feel most meaningful when you are tired or on edge."
    for: "You have someone down-to-earth who would listen without laughing, and without making it any spookier."
    against: "A mind on alert finds patterns everywhere, especially at night. Each one makes you a little more watchful, and so you find the next."
    close: "Company and sleep will do more than an interpretation. Tell that person in daylight, and if it keeps spoiling your nights, mention it to a doctor."
  others:
    with: steadiness
    why: "The meaning of a thing like this is usually supplied by other people."
    for: "You have judgement of your own, and can enjoy an old saying without being governed by it."
    against: "Look it up, and you will find a dozen confident explanations. The most dramatic is the one that sticks, though its author knows nothing about you."
    close: "So trust your own judgement above a stranger's. Search no further this week, and pay nobody to tell you what it meant."
  ideal:
    with: openness
    why: "It would be a comfort if life sent clear directions, and it seldom does."
    for: "You have imagination, and can find your own meaning in things without needing it to be official."
    against: "Wanting everything to be meant leaves no room for plain accident. Then each small event becomes a puzzle that you might be getting wrong."
    close: "So use your imagination freely, and let chance be chance. Think of three ordinary ways in which it could have come about, and pick your favourite."
  past:
    with: warmth
    why: "A moment like this often gets its force from something that you remember."
    for: "You feel things deeply, and people and places stay with you long after others would have forgotten them."
    against: "Memory can lend a passing thing so much weight that it seems to come from outside. The feeling is real, which makes the message seem real too."
    close: "So be gentle with the feeling, and ask no more of it. Think what this reminded you of, and give that a few quiet minutes."
  haste:
    with: steadiness
    why: "The only risk in a thing like this lies in acting on it too quickly."
    for: "You can let an impression sit for a few days, and see what is left of it when the shiver has gone."
    against: "A striking moment feels urgent. It can hurry you into a message or a change of plan that you would not otherwise have chosen."
    close: "So let it sit, as you know how to. Change nothing for three days, and then only what you have everyday reasons for."
