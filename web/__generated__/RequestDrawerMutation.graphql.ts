/**
 * @generated SignedSource<<dc05844e09e716655e82f24594780def>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type TakedownRequestInput = {
  additionalInformation?: ReadonlyArray<TakedownFactInput> | null | undefined;
  companyId?: string | null | undefined;
  url: string;
};
export type TakedownFactInput = {
  label: string;
  value: string;
};
export type RequestDrawerMutation$variables = {
  input: TakedownRequestInput;
};
export type RequestDrawerMutation$data = {
  readonly takedownRequest: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RequestDrawerMutation = {
  response: RequestDrawerMutation$data;
  variables: RequestDrawerMutation$variables;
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
    "concreteType": "TakedownPayload",
    "kind": "LinkedField",
    "name": "takedownRequest",
    "plural": false,
    "selections": [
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "RequestDrawerMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RequestDrawerMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c2fe7cae4c4f0d1cb36f26f4d2ac97f7",
    "id": null,
    "metadata": {},
    "name": "RequestDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation RequestDrawerMutation(\n  $input: TakedownRequestInput!\n) {\n  takedownRequest(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "4d538bf726c7c5a2a01fd086880fb47d";

export default node;
