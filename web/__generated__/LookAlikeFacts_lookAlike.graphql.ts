/**
 * @generated SignedSource<<8128bacd285fd99a9cfe7e46f4c5e4fd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type LookAlikeFacts_lookAlike$data = {
  readonly addresses: ReadonlyArray<string>;
  readonly domain: string;
  readonly firstSeenAt: string;
  readonly lastSeenAt: string;
  readonly mailServers: ReadonlyArray<string>;
  readonly nameServers: ReadonlyArray<string>;
  readonly registeredAt: string | null | undefined;
  readonly registrar: string | null | undefined;
  readonly site: {
    readonly finalUrl: string;
    readonly isLive: boolean;
    readonly leadsHome: boolean;
    readonly status: number;
    readonly title: string | null | undefined;
    readonly url: string;
  } | null | undefined;
  readonly " $fragmentType": "LookAlikeFacts_lookAlike";
};
export type LookAlikeFacts_lookAlike$key = {
  readonly " $data"?: LookAlikeFacts_lookAlike$data;
  readonly " $fragmentSpreads": FragmentRefs<"LookAlikeFacts_lookAlike">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LookAlikeFacts_lookAlike",
  "selections": [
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
      "name": "addresses",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "mailServers",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "nameServers",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "registrar",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "registeredAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LookAlikeSite",
      "kind": "LinkedField",
      "name": "site",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "url",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "finalUrl",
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
          "name": "title",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isLive",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "leadsHome",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "firstSeenAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastSeenAt",
      "storageKey": null
    }
  ],
  "type": "LookAlike",
  "abstractKey": null
};

(node as any).hash = "5fe8d750c27cd964322390010fbf16a2";

export default node;
