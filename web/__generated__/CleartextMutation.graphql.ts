/**
 * @generated SignedSource<<50a120ec8ba80ba932e982aad9af3dcb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SecretKind = "HASH" | "PASSWORD";
export type RiskCleartextRevealInput = {
  confirmed: boolean;
  id: string;
};
export type CleartextMutation$variables = {
  input: RiskCleartextRevealInput;
};
export type CleartextMutation$data = {
  readonly riskCleartextReveal: {
    readonly secrets: ReadonlyArray<{
      readonly kind: SecretKind;
      readonly login: string;
      readonly site: string | null | undefined;
      readonly value: string;
    }> | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type CleartextMutation = {
  response: CleartextMutation$data;
  variables: CleartextMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "RiskCleartextPayload",
    "kind": "LinkedField",
    "name": "riskCleartextReveal",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "RevealedSecret",
        "kind": "LinkedField",
        "name": "secrets",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "kind",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "login",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "site",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "value",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CleartextMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CleartextMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "d8930ddc029ec48faab6c7a77980c3b4",
    "id": null,
    "metadata": {},
    "name": "CleartextMutation",
    "operationKind": "mutation",
    "text": "mutation CleartextMutation(\n  $input: RiskCleartextRevealInput!\n) {\n  riskCleartextReveal(input: $input) {\n    secrets {\n      kind\n      login\n      site\n      value\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "69ad947357ad51c7841c5234872ffadd";

export default node;
