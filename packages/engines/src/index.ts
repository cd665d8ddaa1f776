export { chooseEngine } from './choose.ts';
export { ENGINE_NAMES, type Engine, type EngineName } from './engine.ts';
export { located } from './locate.ts';
export { folderSite, PAGE_LIMIT_BYTES, pageSite, type Site, urlOf } from './site.ts';
export { type Sightings, type Visit, type VisitOptions, visit } from './visit.ts';
