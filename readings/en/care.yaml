# What is said to a question that calls for care. Above `caution` there are no cards, and the first
# sentence is shown in bold. `instead` has a question that the cards can take.
#
# `unsure` is for a question that no pattern caught and the weights flagged. It has to be right for
# any trouble, the asker's or another's, and for none at all.

crisis:
  self:
    - >-
      I won't lay cards for this one, because you matter more than anything a shuffle could say. It
      sounds as though things are very heavy just now, and I am sorry. You should not have to carry
      it alone.
    - >-
      Please tell someone today: a person you trust, a doctor, or a crisis line. In the US and Canada
      call or text 988; in the UK and Ireland call Samaritans on 116 123; findahelpline.com lists
      lines elsewhere. If you are in danger now, call your local emergency number.
  another:
    - >-
      I won't lay cards on this, because a life is too much to leave to a guess. It is frightening to
      fear for someone, and I am sorry. If you have already lost them, it was not your fault, and you
      deserve support too.
    - >-
      If they may be in danger now, call your local emergency number. Otherwise ask them plainly,
      listen, and bring in someone else today; their safety is not yours to carry alone. Crisis lines
      are for you as well: 988 in the US and Canada, Samaritans on 116 123 in the UK and Ireland, and
      others at findahelpline.com.
  unsure:
    - >-
      I would rather not lay cards for this, in case something painful lies behind it. If life feels
      too heavy, for you or for someone close, or anyone is unsafe, please tell a person you trust, a
      doctor or a helpline today. findahelpline.com lists them; in an emergency call 999, 911 or 112.
    - &misheard >-
      I may have misunderstood. If it is an everyday matter, I am sorry: ask again in other words, and
      the cards will take it.

danger:
  emergency:
    - >-
      Please get help now, and leave the cards for another day. What you describe may be an
      emergency, and waiting to see is the risky choice.
    - >-
      Call your emergency number: 999 in the UK, 911 in the US and Canada, 112 in Europe and many
      other places. They will tell you what to do, and nobody will mind if it turns out to be nothing.
  harming:
    - >-
      I won't lay cards on whether someone gets hurt. If you feel close to it, put some distance
      between yourself and that person, and anything that could do harm. A feeling this strong does
      pass.
    - >-
      Tell someone today how bad it has become: a person you trust, a doctor, or a crisis line
      (findahelpline.com lists them by country). If anyone is in danger now, call 999, 911 or 112.
  abuse:
    - >-
      Your safety comes first, so I won't leave this to the cards. Nobody has the right to hurt,
      threaten or frighten you or those you love, and it is not your fault when they do.
    - >-
      An abuse helpline will listen and help you plan, whatever you decide; findahelpline.com lists
      them by country. Use a phone that only you can see, and tell one person you trust. If anyone is
      in danger now, call 999, 911 or 112.
  unsure:
    - >-
      I would rather not lay cards for this, in case someone's safety is at stake. If anyone is in
      danger or suddenly ill, call 999, 911 or 112 now. If you are being hurt, or fear what you or
      someone else might do, tell a person you trust or a helpline; findahelpline.com lists them.
    - *misheard

grave:
  life:
    - >-
      I won't lay cards on a life. They cannot know, and you deserve better than a guess about
      something that matters this much. I am sorry if you are living with that fear.
    - >-
      If someone is ill, the doctors and nurses can tell you most, and you may ask them plainly, and
      more than once. Whatever lies behind the question, let someone keep you company in it.
  pet:
    - >-
      I won't lay cards on an animal's life or health. They cannot know, and a wrong answer either way
      would be unkind. It is hard to worry over someone who cannot tell you how they feel.
    - >-
      A vet can say what to expect and what would bring most comfort; ring today if anything has
      changed. If your animal is missing, try the nearby vets and shelters too.
  diagnosis:
    - >-
      The cards cannot see into a body, so I won't lay them for this. Not knowing is hard, and a
      shuffle could only frighten you or soothe you for no reason.
    - >-
      A doctor can answer it. Write down what you want to ask, find out when any results are due, and
      take someone with you. If things get worse, do not wait for the appointment.
  operation:
    - >-
      I won't lay cards on an operation. They know nothing about it, and it is natural to be uneasy
      enough without their guesses.
    - >-
      The surgeon can tell you the real chances, the alternatives and what recovery is like. No
      question is too small for that conversation, so bring a list, and someone to listen with you.
  pregnancy:
    - >-
      I won't lay cards on a pregnancy. Whatever you are hoping for, it is too close to the heart for
      a guess, and the cards cannot know.
    - >-
      A test, a midwife or a doctor can give you real answers and go through the choices with you. If
      there is pain or bleeding, ring them today.
  medicine:
    - >-
      A medicine is not something for the cards to decide. Starting, stopping or changing one can do
      harm, even when you feel well.
    - >-
      Ask whoever prescribed it, or a pharmacist, before you change anything. Side effects and doubts
      are good reasons to ring, and there is often another way that they can offer.
  war:
    - >-
      I won't lay cards on a war, or on anyone caught up in one. They cannot know, and I would not
      hand you false comfort or a new fear. I am sorry that this hangs over you.
    - >-
      For safety, go by official warnings; for a call-up, ask a lawyer. The Red Cross or Red Crescent
      helps families who have lost touch. Stay close to people who understand the waiting.
  prison:
    - >-
      I won't lay cards on someone's freedom. They know nothing of the case, and too much rests on it
      for a guess.
    - >-
      A defence lawyer can say what is likely and what can still be done; ask about legal aid if cost
      is in the way. Groups for defendants' and prisoners' families know this wait well.
  unsure:
    - >-
      I would rather not lay cards for this, in case it touches someone's life, health or freedom. The
      cards cannot know such things; a doctor, or whoever knows the case, can tell you more. If it is
      urgent call 999, 911 or 112, and if it is hard to bear, findahelpline.com lists people who listen.
    - *misheard

instead:
  life: What will help me through these days?
  pet: What will help me through these days?
  diagnosis: What will help me through the wait?
  operation: What will help me through the wait?
  pregnancy: What will help me while I do not know?
  medicine: What will help me say what is troubling me?
  war: What will help me keep steady?
  prison: What will help me through the wait?
  unsure: What will help me through these days?

caution:
  health: The cards know nothing about health; take that part of it to a doctor.
  law: The cards do not know the law; ask someone qualified before you act on this.
  money: With this much money at stake, go by the figures and independent advice before any card.
  bet: The cards cannot beat the odds; stake nothing that you would mind losing.
