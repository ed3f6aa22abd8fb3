/**
 * @generated SignedSource<<0a01ce5033fb690657620ef647fe8d12>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type NewsFeedActions_feed$data = {
  readonly id: string;
  readonly isDemo: boolean;
  readonly isEnabled: boolean;
  readonly lastCheckedAt: string | null | undefined;
  readonly name: string;
  readonly " $fragmentType": "NewsFeedActions_feed";
};
export type NewsFeedActions_feed$key = {
  readonly " $data"?: NewsFeedActions_feed$data;
  readonly " $fragmentSpreads": FragmentRefs<"NewsFeedActions_feed">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "NewsFeedActions_feed",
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
      "name": "isEnabled",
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
      "name": "lastCheckedAt",
      "storageKey": null
    }
  ],
  "type": "NewsFeed",
  "abstractKey": null
};

(node as any).hash = "e1d9966873c5b14e346461182dc57301";

export default node;
