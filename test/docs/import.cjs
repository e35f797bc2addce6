// Vitest rewrites import() in the files that it loads. This one is required, so its import() is Node's own.
module.exports = (url) => import(url);
