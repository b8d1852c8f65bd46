# Whether to enter a race, contest or audition. The field, the level and the date are not known.
doing: "putting your name down"
"yes": "The cards are in favour of your entering."
almost: "It is worth entering, once you know what is required and can prepare."
not-yet: "Give yourself more preparation before you put your name down."
"no": "The cards lean towards passing this one over and choosing another to enter."
advice: "Count the weeks left, and what you could do in each."
out:
  steadiness:
    with: doubt
    why: "The practice that you have put in deserves an occasion."
    for: "You have the steady kind of ability, built by repetition, and it will still be there when your hands are cold and your mouth is dry."
    against: "The question of whether you are good enough to enter is losing its sting. Finding out is, after all, what the day is for."
    close: "So show yourself what the practice has built. Do one full trial under the real conditions, and read the entry form afterwards."
  openness:
    with: ideal
    why: "You would gain something from competing, wherever you were placed."
    for: "You are open to the whole experience, the waiting about and the people as well as your own turn."
    against: "The need to be flawless is relaxing. You can imagine making a mistake, carrying on, and still being glad that you came."
    close: "In that spirit there is little that the day could take from you. Look up an account by someone who entered before, and note the closing date."
  support:
    with: others
    why: "You would not be facing the competition without anyone behind you."
    for: "You have people who want you to do well, and who will think the same of you whatever the result."
    against: "The other entrants are shrinking to life size. They too are looking at the form and wondering about everybody else."
    close: "One supporter will matter more on the day than all those rivals. Tell someone that you are thinking of entering, and ask them to help you practise."
failed:
  doubt:
    with: support
    why: "You cannot tell from the inside whether you are ready to compete."
    for: "There is someone who could help you judge, a teacher or an old hand who knows the standard and wishes you well."
    against: "After a good practice you could win, and after a bad one you should not be allowed in. Whichever comes last before the closing date would make the decision."
    close: "So get an opinion that does not change daily. Show that person what you can do now, and ask whether this is the right level."
  others:
    with: clarity
    why: "You are thinking more about the other entrants than about your own entry."
    for: "You know your own standard, and can say precisely what would be a good performance for you."
    against: "You have no say in who else turns up or how they do. Studying their best moments takes time from your practice, and makes anything but beating them look pointless."
    close: "Your own standard gives you a result that they cannot affect. Write down what you would be proud of, and ask whether that alone is worth entering for."
  haste:
    with: steadiness
    why: "Entering takes five minutes, and being ready takes a good deal longer."
    for: "You can practise steadily, and you improve in the reliable way that holds up under nerves."
    against: "In the first excitement, the date looks comfortably far off. Then the preparation gets crammed into the last few days, and you arrive tired."
    close: "So measure the time at your steady rate. Count the practice sessions that really fit before the day, and see where they would bring you."
  ideal:
    with: openness
    why: "You have made it a condition of entering that you should do brilliantly."
    for: "You are curious, and there is a great deal to find out on such a day that has nothing to do with the result."
    against: "If only a triumph will do, you can never be quite ready. Every ordinary mistake in practice becomes a reason to wait for another year."
    close: "Curiosity would get something out of the day even if you came last. List three things that you could learn there, and see whether they tempt you."
  strain:
    with: clarity
    why: "Preparing to compete would have to fit into weeks that are already full."
    for: "You are honest about your limits, and know how much you can take on before you stop enjoying any of it."
    against: "The practice would come out of your rest, and the nerves would take some more. Something that you love could turn into another obligation."
    close: "So be honest about where the hours would come from. Name what you would drop until the day, and try one week without it."
  means:
    with: steadiness
    why: "The rules and arrangements could decide this entry before your ability gets a chance."
    for: "You are thorough, and used to going over a thing until it is right. That works on small print too."
    against: "There is a closing date, a category, perhaps a fee and a journey. People prepare for months and are turned away over a line that they did not read."
    close: "Give the rules one session of the thoroughness that you give to practice. Read them to the end, and note every date and cost."
