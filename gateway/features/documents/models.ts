import type { components } from '../../generated/api';

type Rest = components['schemas'];

export type AppDocumentModel = Rest['AppDocument'];
export type AppDocumentCategoryModel = Rest['AppDocumentCategory'];
export type AppDocumentVersionModel = Rest['AppDocumentVersion'];
