# Whether the asker will give up smoking or another habit. The habit is not known, and they may have stopped already.
"yes": "You look well able to leave the habit behind."
almost: "You are likely to break the habit, even if there is a slip first."
not-yet: "The habit needs more time to loosen its hold."
"no": "The cards do not see willpower alone breaking the habit."
dated: "The habit may lose much of its pull {{ time }}."
early: "A first easier day without the habit may come {{ time }}."
undated: "The cards name no day for being free of the habit."
out:
  steadiness:
    with: past
    why: "Every time that you go without, the next time gets a little easier."
    for: "You are persistent. Even one afternoon without the habit counts as practice, and none of that practice is lost."
    against: "The old prompts are weakening. Moments that always called for the habit are beginning to pass without your thinking of it."
    close: "So keep practising while the urges are weaker. Start a tally of the ones that you outlast, and keep it where you will see it."
  support:
    with: silence
    why: "Having someone on your side is what makes it possible to stop."
    for: "There are people who would be delighted to help, and none of them needs you to be perfect. That includes your doctor."
    against: "The wish to keep the whole struggle private is fading. It is becoming something that you can mention without embarrassment."
    close: "Once you can talk about it, your helpers can do some real good. Tell one of them which part of the day is hardest, and ask for a message at that time."
  clarity:
    with: doubt
    why: "Stopping gets easier once you no longer believe that it does much for you."
    for: "You see the habit clearly now: what it promises beforehand, and how you really feel afterwards. That is hard to forget once noticed."
    against: "Your doubts about whether you truly want to stop are dying down, and they were always the most tiring part."
    close: "So put your decision on paper while you feel sure of it. Write down your best reason for stopping, and leave it where you are most often tempted."
failed:
  strain:
    with: support
    why: "Giving up is hardest when you are tired or under stress."
    for: "You have help to call on, from friends and from people who are trained for exactly this."
    against: "Stress wears down your resolve, especially at the end of a hard day. The habit then seems like the only relief within reach."
    close: "So have someone to turn to at that moment. Agree that you can ring them, and ask a doctor about the safest way to stop."
  past:
    with: openness
    why: "What makes stopping hard is that familiar times and places set off the urge."
    for: "You are adaptable, and do not mind rearranging things. A change of scene works on you faster than a stern talk."
    against: "An old routine can start with a certain chair or a certain hour. You are halfway through before you have decided anything."
    close: "So change the setting, and the urge will have less to prompt it. Pick the time of day when it is most automatic, and spend it somewhere else tomorrow."
  ideal:
    with: warmth
    why: "The biggest risk to giving up is how you treat yourself after a slip."
    for: "You are generous about other people's lapses. If a friend managed nine days and slipped on the tenth, you would praise the nine."
    against: "It is easy to demand a perfect record of yourself. One lapse then seems to wipe out everything, and feeling wretched makes the habit more tempting still."
    close: "So count your own days as generously as a friend's. Write yourself a kind note now, and keep it to read after a slip."
  others:
    with: clarity
    why: "Giving up is hardest around people who expect you to carry on."
    for: "You know exactly why you want to stop. The reason is your own, and it stays true whoever is in the room."
    against: "Somebody else may say that once will not hurt, and mean it kindly. With no answer ready, it is easier to give in than explain."
    close: "So have your reason ready to tell them. Put it into one cheerful sentence, and say it aloud a few times before you need it."
  haste:
    with: steadiness
    why: "The hardest part is getting through the few minutes when the urge is strongest."
    for: "You can be patient in short stretches. You have sat out queues and dull speeches that lasted longer than most cravings do."
    against: "An impulse feels as though it must be obeyed now, or it will only get worse. If you act at once, you never find out that it passes."
    close: "So meet each urge with one short stretch of patience. When the next comes, look at the clock and keep your hands busy for ten minutes."
  delay:
    with: clarity
    why: "The day for giving up is easy to keep moving to next week."
    for: "You are honest with yourself. You know what the habit costs you, and can recognise an excuse even while making it."
    against: "There is always a reason to put it off, such as a celebration or a difficult patch. Each is fair enough, and together they can fill a year."
    close: "So be honest that no week will be perfect. Use this one to ask a pharmacist or doctor what help there is for giving up."
