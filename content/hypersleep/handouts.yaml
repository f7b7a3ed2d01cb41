# To read aloud, or to put on the players' screen with `handout NAME`.
handouts:
  - name: Opening
    aliases: [waking]
    notes: >-
      Cold. White plastic, a hand's breadth from your nose. The lid sighs upwards, and something
      long is drawn out of your windpipe while you choke on it. Needles find your arms and legs.
      "Good news," says the pod. "You have survived hypersleep. Confusion is included in your
      fare. Kindly lie still until the machinery has finished with you."

  - name: Welcome
    aliases: [briefing]
    notes: >-
      A stewardess smiles from the wall. "Rise and shine, Interstellar Covid-19! It is 0700 on
      the first of Glarberry, 2399. Fourteen months out, we have met with a teeny problem. Can't
      think who you are? That will wear off. I can give the details only to the Captain, so
      Captain, whichever you are, the palm scanner is just beneath me."

  - name: Wrist map
    notes: >-
      The screen on your wrist shows the ship, with one dot for each of you. Yours follows the
      transponder on your chest. Count the dots: there is one too many, in the Engine Room.

  - name: Emergency
    notes: >-
      Handprint accepted. A cracked tank is losing Juxtion IV, and at its present mass the ship
      will fall short of port. The company has compared the value of the cargo with that of the
      crew. Please select one colleague for the airlock.

  - name: Crew list
    aliases: [manifest]
    notes: >-
      Captain Zenova, human. First Officer Blart, Grurgan, a fighter and space walker.
      Navigation Officer Morris, human, bionic leg, squash champion. Engineer Smgrthh, Grurgan,
      called Smith. Technician First Class Nancy, human, a good shot. Technician Second Class
      Strange, human, cook and guitarist. Doctor Zeus, human, allergic to nuts. Technician
      Second Class Bartlett, human, allergic to nuts, no other features.

  - name: Mess list
    notes: "Seven names in pencil, two of them starred: Zenova, Blart*, Morris, Smith*, Nancy, Strange, Zeus."

  - name: Blackboard
    notes: A running squash score in chalk. Morris leads Smith.

  - name: Autopilot
    notes: >-
      Head office knows where you are going, so you need not. Hands off the helm: steering is a
      breach of contract, and nobody who tries it gets paid. Thank you for sitting down.

  - name: Agent K
    aliases: [secret message]
    needs: [Swimming certificate, Microscope]
    notes: >-
      K: the SS Glacierego must never make port. How is your affair, and your pod is set to give you
      a head start. Answer to Nancy, Technician First Class. When it is done we will come alongside
      and leave no witnesses. We have never met you, so we shoot everyone not in orange moonboots.

  - name: Who am I
    aliases: [personnel files]
    notes: '"We are at Amber alert, so only the Captain may learn who anybody is. Are you the Captain?"'

  - name: Not the Captain
    notes: '"That is a very nice hand. It is not the one I asked for."'

  - name: No credits
    notes: '"Your company account is empty. Do call again after pay day."'

  - name: Ending
    notes: >-
      Boots, a great many, keeping time. Before anyone can hide there is a rifle at every chest:
      twenty marines, all grey plate and gold piping. A little brass camera drifts from face to face.
      Its owner has to stoop for the airlock, and his robe sweeps the deck. "Quarantine," he says.
      "Space Inquisition. Do not trouble to explain. Once we have sterilised you and emptied your
      heads, none of this will have happened. Who is first?"
