// Copies a model of plain colours into an Ogre mesh, with a submesh for each part.
#pragma once

#include "lods.h"

#include <Ogre.h>

Ogre::MeshPtr ogre_copy_mesh(const char *name, const rp_model *model,
                             const Ogre::MaterialPtr &material);
// `tolerance` is the error allowed for each metre of distance.
void ogre_copy_lods(Ogre::Mesh &mesh, const rp_model *model, uint32_t *const *indices,
                    const rp_lods *lods, float tolerance);
