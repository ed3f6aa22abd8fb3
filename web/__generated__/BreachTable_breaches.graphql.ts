/**
 * @generated SignedSource<<3532a9a2392fa8eba7b0fa6b640a37a7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BreachTable_breaches$data = ReadonlyArray<{
  readonly accountCount: number;
  readonly addedAt: string | null | undefined;
  readonly breachedAt: string | null | undefined;
  readonly dataClasses: ReadonlyArray<string>;
  readonly description: string;
  readonly domain: string | null | undefined;
  readonly id: string;
  readonly industries: ReadonlyArray<string>;
  readonly isDemo: boolean;
  readonly isFabricated: boolean;
  readonly isSpamList: boolean;
  readonly isStealerLog: boolean;
  readonly isVerified: boolean;
  readonly title: string;
  readonly " $fragmentType": "BreachTable_breaches";
}>;
export type BreachTable_breaches$key = ReadonlyArray<{
  readonly " $data"?: BreachTable_breaches$data;
  readonly " $fragmentSpreads": FragmentRefs<"BreachTable_breaches">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "BreachTable_breaches",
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
      "name": "title",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "accountCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "dataClasses",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "industries",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isVerified",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isFabricated",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isSpamList",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isStealerLog",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isDemo",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "breachedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "addedAt",
      "storageKey": null
    }
  ],
  "type": "Breach",
  "abstractKey": null
};

(node as any).hash = "4473ed73283a37754eef98e13a75fbc4";

export default node;
