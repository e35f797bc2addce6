/** A test holds this equal to the manifests' version, which saves reading one at every start. */
export const VERSION = "0.1.0";
