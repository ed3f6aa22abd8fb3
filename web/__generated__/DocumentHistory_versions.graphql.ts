/**
 * @generated SignedSource<<faf4244346ace86756497327de150e9f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AppDocumentStatus = "DRAFT" | "PUBLISHED" | "REPLACED" | "WITHDRAWN";
import type { FragmentRefs } from "relay-runtime";
export type DocumentHistory_versions$data = {
  readonly nodes: ReadonlyArray<{
    readonly authorName: string | null | undefined;
    readonly content: string;
    readonly id: string;
    readonly isMarkdown: boolean;
    readonly name: string;
    readonly savedAt: string;
    readonly status: AppDocumentStatus;
    readonly version: number;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly " $fragmentType": "DocumentHistory_versions";
};
export type DocumentHistory_versions$key = {
  readonly " $data"?: DocumentHistory_versions$data;
  readonly " $fragmentSpreads": FragmentRefs<"DocumentHistory_versions">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DocumentHistory_versions",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AppDocumentVersion",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "id",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "version",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "content",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isMarkdown",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "authorName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "savedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "AppDocumentVersionConnection",
  "abstractKey": null
};

(node as any).hash = "2c21910d55eeebbb0439b5df20097d8e";

export default node;
