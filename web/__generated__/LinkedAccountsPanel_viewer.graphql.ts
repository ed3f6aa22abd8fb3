/**
 * @generated SignedSource<<5842ede478a408aa2c6ab04de443fed0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
import type { FragmentRefs } from "relay-runtime";
export type LinkedAccountsPanel_viewer$data = {
  readonly linkedAccounts: ReadonlyArray<{
    readonly email: string | null | undefined;
    readonly provider: SignInProviderKey;
  }> | null | undefined;
  readonly passwordUpdatedAt: string | null | undefined;
  readonly " $fragmentType": "LinkedAccountsPanel_viewer";
};
export type LinkedAccountsPanel_viewer$key = {
  readonly " $data"?: LinkedAccountsPanel_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"LinkedAccountsPanel_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LinkedAccountsPanel_viewer",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "passwordUpdatedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LinkedAccount",
      "kind": "LinkedField",
      "name": "linkedAccounts",
      "plural": true,
      "selections": [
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
          "name": "email",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "9fb92dab63d04132fede486ffbf140e0";

export default node;
