/**
 * @generated SignedSource<<0e4e8f5288f4d62a19ce52e899074b43>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
import type { FragmentRefs } from "relay-runtime";
export type SessionsPanel_viewer$data = {
  readonly sessions: {
    readonly nodes: ReadonlyArray<{
      readonly browser: string | null | undefined;
      readonly createdAt: string;
      readonly id: string;
      readonly ipAddress: string | null | undefined;
      readonly isCurrent: boolean;
      readonly lastSeenAt: string;
      readonly provider: SignInProviderKey | null | undefined;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "SessionsPanel_viewer";
};
export type SessionsPanel_viewer$key = {
  readonly " $data"?: SessionsPanel_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"SessionsPanel_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SessionsPanel_viewer",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 100
        }
      ],
      "concreteType": "SessionConnection",
      "kind": "LinkedField",
      "name": "sessions",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Session",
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
              "name": "isCurrent",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "provider",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "browser",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "ipAddress",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "createdAt",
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
          "storageKey": null
        }
      ],
      "storageKey": "sessions(first:100)"
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "12e0123b54cb09bf2f9a12fe1ab8f918";

export default node;
