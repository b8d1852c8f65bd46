# Whether the asker will give up smoking or another habit. The habit is not known, and they may have stopped already.
"yes": "You look well able to leave this habit behind."
almost: "You are likely to break the habit, even if there is a slip first."
not-yet: "This habit needs more time to loosen its hold."
"no": "The cards do not see this habit yielding to willpower alone."
dated: "The habit may lose much of its pull {{ time }}."
early: "A first easier day without the habit may come {{ time }}."
undated: "The cards name no day for being free of the habit."
out:
  steadiness:
    with: past
    why: "You are wearing this habit down by ordinary repetition, the same way that it was built."
    for: "You are persistent. Every time that you have gone without, even for an afternoon, was practice, and none of it has been lost."
    against: "The old prompts are weakening. Moments that always called for the habit are beginning to pass without your thinking of it."
    close: "So keep adding to the practice while the pull is slack. Start a tally of the urges that you outlast, and keep it where you will see it."
  support:
    with: silence
    why: "What tips the balance against this habit is having someone on your side."
    for: "There are people who would be delighted to help, and none of them needs you to be perfect. That includes your doctor."
    against: "The wish to keep the whole struggle private is fading. It is becoming something that you can mention without embarrassment."
    close: "Once you can talk about it, your helpers can do some real good. Tell one of them which part of the day is hardest, and ask for a message at that time."
  clarity:
    with: doubt
    why: "The habit is losing ground because you have stopped believing that it does much for you."
    for: "You see it clearly now: what it promises beforehand, and how you really feel afterwards. That is hard to forget once noticed."
    against: "The argument with yourself about whether you truly want to stop is dying down, and it was always the most tiring part."
    close: "So record your verdict while your mind is this settled. Write down the best reason for stopping, and leave it wherever the habit usually finds you."
failed:
  strain:
    with: support
    why: "This habit is hard to give up because it has been your way of getting through stress."
    for: "You have help to call on, from friends and from people who are trained for exactly this."
    against: "Your resolve holds until the end of a hard day. Then the habit offers five minutes of relief, and nothing else in reach is offering any."
    close: "So put a person within reach for that moment. Agree with someone that you can ring them then, and ask a doctor about the safest way to stop."
  past:
    with: openness
    why: "The habit keeps its hold through familiar times and places."
    for: "You are adaptable, and do not mind rearranging things. A change of scene works on you faster than a stern talk."
    against: "A certain chair or a certain hour sets the old routine going before you have decided anything. You are halfway through by the time that you remember your resolution."
    close: "Rearrange the moment, and the routine loses its prompt. Pick the time of day when it is most automatic, and spend it somewhere else tomorrow."
  ideal:
    with: warmth
    why: "The biggest risk to giving up is how you treat yourself after a slip."
    for: "You are generous about other people's lapses. If a friend managed nine days and slipped on the tenth, you would praise the nine."
    against: "For yourself, only a spotless record will do. One lapse seems to wipe out everything, and feeling wretched sends you straight to the habit for comfort."
    close: "So count your own days as generously as a friend's. Write yourself a kind note now, and keep it to read after a slip."
  others:
    with: clarity
    why: "Giving up is hardest for you in company that expects the habit."
    for: "You know exactly why you want to stop. The reason is your own, and it stays true whoever is in the room."
    against: "Somebody says that once will not hurt, and means it kindly. Refusing feels unfriendly, and with no answer ready, it is easier to give in than explain."
    close: "Your reason can supply the answer, if you prepare it. Boil it down to one cheerful sentence, and say it aloud a few times before you need it."
  haste:
    with: steadiness
    why: "Breaking this habit comes down to a few urgent minutes at a time."
    for: "You can be patient in short stretches. You have sat out queues and dull speeches that lasted longer than most cravings do."
    against: "The urge insists that it must be now, and that it will only get worse. Acting at once means never finding out that it rises and then falls."
    close: "So meet each urge with one short stretch of patience. When the next comes, look at the clock and keep your hands busy for ten minutes."
  delay:
    with: clarity
    why: "The right moment to be done with this habit keeps moving into next week."
    for: "You are honest with yourself. You know what the habit costs you, and can recognise an excuse even while making it."
    against: "There is always a celebration or a difficult patch to get past first. Each exception is reasonable, and there are enough of them to fill a year."
    close: "Your honesty can tell you that no clear week is coming. Use this imperfect one to ask a pharmacist or doctor what help there is for giving up."
