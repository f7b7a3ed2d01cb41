# A name is drawn from the setting that fits. A setting's aliases are the places that it suits,
# and the games that start with it. No part of a name comes up twice until all have.
tables:
  - name: A name
    id: any-name
    aliases: [name, names]
    notes: One that fits the place, or the setting that you last chose
    listed: false
    ours: true
    rows: ["{table:any-names-modern}"]

  - name: Modern names
    id: any-names-modern
    aliases: [today, present day, for turps, for malevolence, for plain]
    notes: Such as Priya Walsh
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Aisha, Alex, Amara, Ben, Callum, Carmen, Chloe, Dana, Darius, Dev, Elena, Emeka,
        Erin, Farid, Fiona, Gabe, Grace, Hana, Imran, Isla, Jade, Jamal, Joel, Kasia, Keisha, Leo,
        Lucia, Marcus, Maya, Mei, Nadia, Noah, Omar, Owen, Priya, Rafa, Rosa, Ryan, Sam, Sofia,
        Tess, Theo, Tomas, Vik, Wendy, Yusuf, Zara, Zoe} {pick: Abbott, Adeyemi, Alvarez, Baptiste,
        Bianchi, Brennan, Castillo, Chaudhry, Coleman, Dang, Delaney, Dimitrov, Eriksen, Farouk,
        Fischer, Gallagher, Haddad, Holloway, Ibarra, Iyer, Jankowski, Kaplan, Kovac, Lam,
        Lindqvist, Marsh, Mensah, Moreau, Nakamura, Novak, Okafor, Osborne, Pereira, Quinlan,
        Rahman, Reyes, Sandhu, Sutton, Tran, Underwood, Vance, Walsh, Whitaker, Yilmaz}

  - name: Fifties names
    id: any-names-fifties
    aliases: [1950s, 1940s, 1960s, small town, for onedice]
    notes: Such as Chet Brubaker
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Arlene, Barb, Betty, Bonnie, Bud, Buzz, Carl, Chet, Chuck, Connie, Dale, Dolores,
        Doris, Duane, Earl, Edna, Floyd, Gail, Gene, Gloria, Hank, Harriet, Herb, Irene, Joanne,
        June, Larry, Lois, Lorraine, Lou, Marge, Marv, Maxine, Mel, Midge, Norm, Patsy, Peggy,
        Ralph, Rita, Russ, Shirley, Stan, Vern, Walt, Wanda} {pick: Ackerman, Babcock, Bixby,
        Brubaker, Calloway, Crandall, Dombrowski, Driscoll, Dunphy, Eberhart, Fenske, Gentry,
        Haskell, Hubbard, Jessup, Kowalczyk, Kruger, Lombardo, Lundgren, Mabry, McAfee, Mulvaney,
        Nesbitt, Ogden, Ortega, Pruitt, Purdy, Rasmussen, Renfro, Schaefer, Stroud, Tibbets,
        Tolliver, Ullman, Vandiver, Wexler, Whitlock, Yoder, Zabel}

  - name: Jazz Age names
    id: any-names-twenties
    aliases: [1920s, 1930s, twenties, noir, pulp, speakeasy, gangster]
    notes: Such as Opal Rourke
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Agnes, Alden, Augie, Bernice, Blanche, Clara, Clifford, Cora, Cyrus, Dot, Eddie,
        Elmer, Estelle, Everett, Fay, Flossie, Gus, Hazel, Homer, Ida, Irving, Lefty, Lester,
        Lottie, Mabel, Mickey, Milton, Myrtle, Nora, Opal, Otis, Pearl, Roscoe, Sadie, Sal, Thelma,
        Vera, Virgil, Wilbur, Zelda} {pick: Amato, Ashcroft, Bellamy, Birnbaum, Brandt, Carmody,
        Costigan, Delacroix, Devlin, Doyle, Eldridge, Falco, Finch, Gorman, Greeley, Halloran,
        Hatch, Kessler, Lacey, Lazar, Loomis, Maddox, Marchetti, Moran, Nolan, Orlov, Peabody,
        Pickering, Quill, Rourke, Sayre, Sloane, Tarbell, Thibodeaux, Van Alst, Voss, Winslow,
        Zeller}

  - name: Victorian names
    id: any-names-victorian
    aliases: [1800s, gaslight, gothic, steampunk, edwardian]
    notes: Such as Hester Pargeter
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Ada, Albert, Algernon, Ambrose, Arabella, Barnaby, Beatrice, Cecil, Clement,
        Constance, Cornelius, Edith, Edmund, Eliza, Enoch, Ernest, Eudora, Florence, Georgiana,
        Gideon, Henrietta, Hester, Horace, Jasper, Josiah, Lavinia, Letitia, Lionel, Maud,
        Millicent, Mortimer, Octavia, Percival, Phoebe, Prudence, Reuben, Septimus, Silas, Tabitha,
        Winifred} {pick: Applegarth, Ashby, Blenkin, Bracegirdle, Carstairs, Chivers, Cobbold,
        Crake, Dimmock, Entwistle, Fairweather, Featherstone, Gaunt, Grimsdale, Harbottle, Hawtrey,
        Inchbald, Jellicoe, Kettle, Larkin, Lovibond, Marchbanks, Mudge, Nettleship, Oakshott,
        Pargeter, Pettifer, Quarles, Rudge, Scrope, Sowerby, Thackery, Tulk, Umber, Verrall,
        Wimbush, Yelland}

  - name: Old West names
    id: any-names-western
    aliases: [western, wild west, saloon, frontier, cowboy]
    notes: Such as Jeb Tackett
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Abner, Amos, Annie, Belle, Boone, Cal, Clay, Clem, Cole, Dell, Dusty, Eli, Etta,
        Ezra, Hattie, Hiram, Ike, Inez, Jeb, Josie, Lafe, Lem, Levi, Lupe, Luther, Mae, Mateo,
        Mattie, Minnie, Nell, Orrin, Ramon, Rufus, Sal, Sary, Tess, Tuck, Wade, Willa, Zeke} {pick:
        Archuleta, Baca, Barlow, Beecham, Blevins, Burdett, Cagle, Colter, Crowder, Dawes, Dunlap,
        Fallon, Gaddis, Grubb, Hardesty, Hatcher, Jarrett, Kincaid, Larrabee, Ledbetter, McCready,
        Montoya, Nye, Oakes, Pickett, Quade, Rawlins, Ridgeway, Sayles, Shumway, Slocum, Tackett,
        Tate, Upshaw, Varner, Whitlow, Yancey}

  - name: Age of Sail names
    id: any-names-sail
    aliases: [1700s, 1600s, pirate, galleon, caribbean, musketeer]
    notes: Such as Moll Penhallow
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Abel, Anne, Barnabas, Bess, Caleb, Catalina, Cato, Dirk, Dorcas, Esteban, Etienne,
        Ezekiel, Gaspar, Grietje, Hal, Isaac, Isabeau, Jacinta, Jago, Jem, Joost, Kit, Kofi,
        Lazarus, Marisol, Mercy, Moll, Nan, Nat, Ned, Obadiah, Peg, Piet, Rafe, Remy, Sukey, Tobias,
        Tom, Will} {pick: Barrow, Belcher, Blackett, Bonnefoy, Carew, Corbeau, Crowle, Da Costa, De
        Groot, Dunnage, Escobedo, Fludd, Gannet, Hawser, Haddock, Jessop, Keel, Lacroix, Leech,
        Marlin, Mordaunt, Nance, Oakum, Penhallow, Pike, Quiroga, Rudd, Salt, Scully, Sprat,
        Tarbuck, Trelawny, Valdes, Van Horn, Wrack, Yeo}

  - name: Fantasy names
    id: any-names-fantasy
    aliases: [medieval, middle ages, human, for d20, for cairn]
    notes: Such as Odo Thornwick
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Aldith, Alric, Ansel, Avice, Bertram, Brida, Cedric, Col, Corwen, Dunstan, Edda,
        Elswyth, Emmot, Fulk, Garrick, Gisla, Godwin, Hamo, Hawise, Hild, Idony, Ivo, Jocosa,
        Kenric, Lambert, Linnet, Mabel, Maud, Merrin, Odo, Osbert, Perrin, Piers, Rohese, Sabeth,
        Sibyl, Tam, Thora, Ulric, Wat, Wilmot, Ysolde} {pick: Ash, Barley, Black, Bram, Cold,
        Copper, Crow, Fair, Fen, Flint, Green, Hart, Hay, Holly, Marl, Mill, Moss, Nettle, Oak, Red,
        Rook, Rush, Stone, Thistle, Thorn, Under, White, Winter, Wool, Yew}{pick: bank, barrow,
        brook, by, combe, cott, croft, dale, field, ford, gate, hill, hollow, lock, man, mere,
        ridge, shaw, stead, wall, ward, well, wick, wood, worth, wright}

  - name: Elven names
    id: any-names-elven
    aliases: [elf, elves, fey, faerie]
    notes: Such as Saeril Mistbough
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Ae, Ala, Ari, Cae, Cele, Dae, Eli, Eno, Fae, Gala, Hale, Ila, Isi, Lae, Lia, Lue,
        Mae, Miri, Nae, Nia, Ori, Pha, Quela, Rae, Sae, Sele, Sha, Tae, Thia, Va, Yla, Ysa}{pick:
        dren, las, lian, lith, lond, mar, mbril, nael, ndra, neth, nor, ra, ran, rel, rian, ril,
        ris, sande, sil, thas, thel, van, vel, vyn, wen} {pick: Amber, Birch, Dawn, Dew, Dusk, Fern,
        Frost, Hazel, Heron, Lark, Mist, Moon, Rain, Reed, Rowan, Silver, Star, Swan, Willow,
        Wren}{pick: bough, dance, fall, feather, glade, gleam, leaf, light, mantle, pool, run,
        shade, song, thread, veil, water, whisper, wind}

  - name: Dwarven names
    id: any-names-dwarven
    aliases: [dwarf, dwarves, dwarfhold]
    notes: Such as Dagrun Flintbraid
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Bal, Bar, Bod, Brun, Dag, Dol, Dur, Eb, Far, Gar, Gret, Grun, Hal, Har, Hel, Kaz,
        Kil, Mor, Nor, Od, Orn, Rag, Run, Sig, Skor, Thra, Tor, Ul, Vig, Von}{pick: a, ak, da, dek,
        dis, din, dra, drum, gar, grim, ha, hild, ik, ja, ka, li, mund, na, nar, rek, ri, run}
        {pick: Anvil, Black, Brass, Coal, Copper, Deep, Ember, Flint, Gold, Granite, Grey, Hard,
        Iron, Lead, Salt, Slate, Steel, Stout, Tin, True}{pick: axe, back, barrel, beard, braid,
        brow, buckle, delve, fist, forge, hand, helm, mantle, pick, seam, shield, tongs, vein}

  - name: Goblin names
    id: any-names-goblin
    aliases: [goblins, orc, ogre, monster, warren]
    notes: Such as Snikwort the Damp
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Bag, Blug, Brak, Drub, Dreg, Gash, Glob, Gnar, Grik, Grub, Hag, Hruk, Klag, Krum,
        Lug, Mog, Muz, Nab, Nug, Rag, Ruk, Skab, Skiv, Snag, Snik, Ug, Vrag, Yag, Zib, Zog}{pick: a,
        ash, bit, dug, gle, got, ik, ish, ka, lub, mak, nak, nix, og, ra, rot, sha, tch, uk, wort}
        the {pick: Biter, Bold, Burnt, Clever, Damp, Eater, Elder, Greedy, Itchy, Lame, Least, Liar,
        Loud, Lucky, Lumpy, Nose, Quick, Rank, Rat, Shrill, Sly, Sour, Thief, Toad, Toothless,
        Unwashed, Wide, Worse}

  - name: Norse names
    id: any-names-norse
    aliases: [viking, saga, fjord, longhouse, longship]
    notes: Such as Thorgerd the Quiet
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Alf, Arn, As, Berg, Bryn, Ey, Frey, Geir, Gud, Gunn, Hall, Her, Hjal, Ingi, Jor,
        Ketil, Odd, Ragn, Sig, Stein, Svan, Thor, Ulf, Val, Ve, Vig}{pick: bjorn, borg, brand, dis,
        finn, frid, gerd, grim, hild, kel, laug, leif, mar, mund, run, stein, ulf, vald, var, veig}
        the {pick: Bald, Black, Bold, Broad, Crooked, Deep-minded, Easterner, Fair, Far-travelled,
        Generous, Grey, Hasty, Lean, Learned, Lucky, Old, Proud, Quiet, Red, Restless, Short,
        Silent, Skald, Stout, Strong, Tall, Unruly, Wealthy, White, Wise}

  - name: Roman names
    id: any-names-roman
    aliases: [rome, latin, legion, pompeii, gladiator]
    notes: Such as Livia Severa
    listed: false
    ours: true
    rows:
      - >-
        {pick: Aeli, Aemili, Anni, Antoni, Aureli, Caecili, Calpurni, Cassi, Claudi, Corneli, Deci,
        Domiti, Fabi, Flavi, Fulvi, Horati, Juli, Juni, Licini, Livi, Lucreti, Marci, Octavi,
        Petroni, Plauti, Pompei, Porci, Quincti, Semproni, Sergi, Servili, Sulpici, Terenti, Tulli,
        Valeri, Vibi}us {pick: Albin, Balb, Calv, Camill, Cels, Clar, Crisp, Drus, Faust, Firm,
        Flacc, Flor, Fusc, Gall, Just, Laet, Long, Lucan, Marcell, Maxim, Modest, Paul, Pi, Placid,
        Prisc, Quiet, Ruf, Sabin, Secund, Seren, Sever, Silvan, Urban, Ver}us
      - >-
        {pick: Aeli, Aemili, Anni, Antoni, Aureli, Caecili, Calpurni, Cassi, Claudi, Corneli, Deci,
        Domiti, Fabi, Flavi, Fulvi, Horati, Juli, Juni, Licini, Livi, Lucreti, Marci, Octavi,
        Petroni, Plauti, Pompei, Porci, Quincti, Semproni, Sergi, Servili, Sulpici, Terenti, Tulli,
        Valeri, Vibi}a {pick: Albin, Balb, Calv, Camill, Cels, Clar, Crisp, Drus, Faust, Firm,
        Flacc, Flor, Fusc, Gall, Just, Laet, Long, Lucan, Marcell, Maxim, Modest, Paul, Pi, Placid,
        Prisc, Quiet, Ruf, Sabin, Secund, Seren, Sever, Silvan, Urban, Ver}a

  - name: Ancient Greek names
    id: any-names-greek
    aliases: [greece, athens, sparta, myth, olympus, atlantis]
    notes: Such as Philodora of Naxos
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Agatho, Alki, Andro, Aristo, Chari, Demo, Dio, Epi, Eu, Hermo, Hiero, Hippo, Kalli,
        Kleo, Lysi, Mene, Niko, Pheido, Philo, Poly, So, Theo, Timo, Xeno}{pick: boule, damos, dike,
        dora, doros, genes, kleia, kles, krates, laos, mache, machos, medes, nike, phanes, phile,
        stratos, xena} of {pick: Aegina, Argos, Athens, Chios, Corinth, Crete, Cyrene, Delos,
        Delphi, Elis, Ephesus, Ithaca, Kos, Lemnos, Megara, Melos, Miletus, Naxos, Paros, Pylos,
        Rhodes, Samos, Sparta, Syracuse, Thebes, Thrace}

  - name: Japanese names
    id: any-names-japanese
    aliases: [japan, samurai, edo, tokyo, kyoto, dojo]
    notes: Such as Kuroda Sayo
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Abe, Akiyama, Arai, Baba, Chiba, Doi, Endo, Fujita, Goto, Hara, Hattori, Hirano,
        Imai, Inoue, Ishida, Kaneko, Kikuchi, Kondo, Kuroda, Maeda, Matsuda, Miura, Mori, Nagai,
        Nishida, Noguchi, Ogawa, Okada, Sakai, Shimada, Sugiyama, Takeda, Uchida, Ueno, Wada, Yagi}
        {pick: Aki, Asa, Aya, Chiyo, Daisuke, Fumi, Genzo, Goro, Hana, Haru, Heiji, Hisa, Ichiro,
        Isamu, Jiro, Kaede, Kame, Kenta, Kiku, Kiyo, Masa, Matsu, Mitsu, Natsu, Noboru, Ren, Rin,
        Saburo, Sayo, Shin, Sumi, Tadao, Take, Tomo, Ume, Yoshi, Yuki}

  - name: Arabian names
    id: any-names-arabian
    aliases: [arab, arabia, baghdad, cairo, egypt, bazaar, oasis]
    notes: Such as Lubna al-Warraq
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Abbas, Adil, Amina, Anwar, Aziza, Badr, Basma, Dalal, Dawud, Fadl, Farida, Ghalib,
        Habiba, Hakim, Halima, Harun, Idris, Jamila, Karim, Khalida, Layla, Lubna, Mansur, Maryam,
        Nabil, Nasir, Nura, Qasim, Rabia, Rashid, Safiya, Salim, Samira, Tariq, Thurayya, Walid,
        Yahya, Zaynab} al-{pick: Andalusi, Ansari, Asadi, Attar, Azdi, Baghdadi, Basri, Bazzaz,
        Dimashqi, Farisi, Ghazzal, Haddad, Halabi, Hamawi, Hariri, Hijazi, Isfahani, Jawhari, Katib,
        Khayyat, Kindi, Kufi, Madani, Maghribi, Mawsili, Misri, Najjar, Qattan, Sabbagh, Shami,
        Tamimi, Warraq, Yamani, Zayyat}

  - name: Spacefaring names
    id: any-names-space
    aliases: [space, future, science fiction, starship, spaceship, spaceport, cyberpunk, for
      hypersleep]
    notes: Such as Juno Rask
    listed: false
    ours: true
    repeats: false
    rows:
      - >-
        {pick: Anika, Arlo, Bex, Bram, Cass, Cyra, Dax, Echo, Enzo, Esi, Fen, Halle, Ilya, Io, Jax,
        Juno, Kai, Kestrel, Kiran, Lio, Lux, Mika, Nico, Nova, Nyx, Odile, Orin, Pax, Quin, Ren,
        Rhea, Sol, Suki, Tal, Tycho, Uma, Vesna, Wen, Xan, Yara, Zev} {pick: Achebe, Arkwright,
        Banerjee, Calder, Castellan, Cho, Drexler, Duarte, Eze, Farrow, Galvez, Halberd, Huang,
        Ishikawa, Ivanova, Jovanic, Kade, Kepler, Kuznets, Lindgren, Marrow, Mbeki, Nakagawa,
        Navarro, Obi, Okonkwo, Petrakis, Quist, Rao, Rask, Sarkis, Strand, Tanaka, Teague, Ulan,
        Vega, Volkov, Wray, Xu, Zhou}
