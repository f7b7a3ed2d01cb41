system: onedice
title: OneDice B Movies
