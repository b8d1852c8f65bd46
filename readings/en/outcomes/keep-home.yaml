# Whether a lease will be renewed or the asker can stay in their home. Yes means secure. Never confirms a loss.
"yes": "It looks as though you can stay in your home."
almost: "You should be able to stay, though the terms may change."
not-yet: "The question of staying in your home is not settled yet."
"no": "The cards cannot promise that you will stay, so learn your rights early."
dated: "You should know where you stand with your home {{ time }}."
early: "There may be a first word about staying on {{ time }}."
undated: "No date shows yet for a firm answer about your home."
out:
  steadiness:
    with: others
    why: "What keeps you in your home is being a known quantity."
    for: "You are steady and settled there, and replacing someone like that means expense, empty weeks and a gamble on a stranger."
    against: "Any other plans for the place are losing their appeal, and leaving things as they are is becoming the easy choice."
    close: "So make the easy choice easier with the same reliability. When new terms arrive, read them through, query anything that has changed and reply in good time."
  warmth:
    with: strain
    why: "The care that you give your home is a good reason to keep you in it."
    for: "You are fond of the place and treat it accordingly, and that is worth money to whoever owns it."
    against: "The fear of having to pack is easing, and you are beginning to think of next year there without crossing your fingers."
    close: "As the fear goes, let yourself enjoy looking after the place again. Do one small job there that you had not thought worth starting."
  clarity:
    with: means
    why: "Staying on is a matter of agreeing terms, and you are well placed to agree them."
    for: "You know what you can pay and how long you want, which keeps the conversation short and practical."
    against: "The difficulties over money and paperwork are shrinking, and the two sides are closer than they seemed."
    close: "Be just as clear at the finish, so that the paperwork matches the conversation. Ask for the amount and the dates in writing, and keep your own copy."
failed:
  others:
    with: support
    why: "Staying in your home depends partly on somebody else's plans for it."
    for: "You have more on your side than you may think. There are rules about people's homes, and advisers who explain them for nothing."
    against: "An owner can have reasons that are nothing to do with you. It is easy to assume that whatever they decide is the last word."
    close: "So find out what the rules say before you accept anybody's decision. Show your agreement to a housing adviser, and ask what notice you would be due."
  silence:
    with: clarity
    why: "Your home feels less secure while the question of staying goes unanswered."
    for: "You know what you want, and can put it in a simple sentence that is easy to say yes to."
    against: "It can seem safer not to draw attention to yourself. But hearing nothing gives you nothing to rely on, and the other side may be wondering about your plans too."
    close: "That simple sentence could end the wondering on both sides. Check your agreement first, then draft a note saying how long you would like to stay."
  means:
    with: clarity
    why: "Whether you can stay is likely to come down to the monthly figure."
    for: "You are clear about what you can afford, and that lets you answer a number with a number."
    against: "Housing costs tend to rise faster than the means of paying them. Fear of moving can make you agree to a sum that would hurt every month."
    close: "Have your own number ready, so that fear does not choose one for you. Note what similar homes nearby cost, and get free advice if the gap is wide."
  strain:
    with: support
    why: "Not being sure of your home makes it hard to rest in it."
    for: "You have people who would stand by you whichever way this went, and you need not wait for news to lean on them."
    against: "Worry runs ahead to boxes and removal vans, and every message makes you jump. Rehearsing it all uses up your strength and settles nothing."
    close: "So let one of them share the worry now. Talk through a fallback plan once, write it down and put it in a drawer."
  delay:
    with: steadiness
    why: "The answer about your home is coming more slowly than you need it."
    for: "You are steady, and keeping up your side of the arrangement is the best case that you can make for its continuing."
    against: "These decisions are often left until the last moment by people who have somewhere to live either way. Your own plans have to stand still meanwhile."
    close: "Carry on steadily, and put a limit on the standing still. Find the date on which your present terms end, and ask for an answer well before it."
  doubt:
    with: clarity
    why: "Hints and passing remarks are no guide to whether you can stay."
    for: "You can tell a fact from an impression, and where a home is concerned the facts are mostly written down."
    against: "A slow reply or a casual comment can be read as reassurance one day and a warning the next. Neither reading changes your position at all."
    close: "Go to the written facts whenever a hint unsettles you. Reread the part of your agreement about renewal, and keep a copy of everything that you are sent."
