// What an Ogre game has before it meets Riposte. A real one would load these from .mesh files.
#pragma once

#include <Ogre.h>

// A skinned swordsman, with the animations "idle", "run", "cut", "guard", "hurt" and "die".
Ogre::MeshPtr make_swordsman();
// A floor with pillars and a low dais.
Ogre::MeshPtr make_yard();
