/**
 * @generated SignedSource<<78cae991bc30dff7222ae4dfa806ce5c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type AuthorisationDialog_range$data = {
  readonly authorisation: string | null | undefined;
  readonly authorisedAt: string | null | undefined;
  readonly id: string;
  readonly value: string;
  readonly " $fragmentType": "AuthorisationDialog_range";
};
export type AuthorisationDialog_range$key = {
  readonly " $data"?: AuthorisationDialog_range$data;
  readonly " $fragmentSpreads": FragmentRefs<"AuthorisationDialog_range">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AuthorisationDialog_range",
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
      "name": "value",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "authorisedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "authorisation",
      "storageKey": null
    }
  ],
  "type": "ScopeRange",
  "abstractKey": null
};

(node as any).hash = "c47218a870b35d758adea8f7f406d36a";

export default node;
