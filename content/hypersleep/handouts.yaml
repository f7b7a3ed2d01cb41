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
      Course locked by head office. Your contract, which you signed, says that touching it will
      cost you every credit of your pay. The company thanks you for sitting down.

  - name: Agent K
    aliases: [secret message]
    needs: [Swimming certificate, Microscope]
    notes: >-
      To Agent K. Aboard the SS Glacierego you are Technician First Class Nancy. Your pod will
      open first. See that the ship never arrives, and we will dock to fetch you. Our people have
      no picture of you: they will spare whoever has orange moonboots on, and vaporise the rest.

  - name: Who am I
    aliases: [personnel files]
    notes: '"We are at Amber alert, so only the Captain may learn who anybody is. Are you the Captain?"'

  - name: Not the Captain
    notes: '"That is a very nice hand. It is not the one I asked for."'

  - name: No credits
    notes: '"Your company account is empty. Do call again after pay day."'

  - name: Ending
    notes: >-
      The airlock booms open. In come marines, twenty of them, in grey armour edged with gold.
      Last is a very tall man in a black robe, with a brass camera hovering at his ear. "The Space
      Inquisition has quarantined this vessel," he says. "You will be sterilised. You will be made
      to forget. Then you may go home. Form a line."
