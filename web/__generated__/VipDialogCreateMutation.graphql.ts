/**
 * @generated SignedSource<<52c21cd7bf828335b082669af00cf993>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipDialogCreateMutation$variables = {
  personId: string;
};
export type VipDialogCreateMutation$data = {
  readonly vipProfileCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type VipDialogCreateMutation = {
  response: VipDialogCreateMutation$data;
  variables: VipDialogCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "personId"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "personId",
            "variableName": "personId"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "VipProfilePayload",
    "kind": "LinkedField",
    "name": "vipProfileCreate",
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
    "name": "VipDialogCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VipDialogCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b5923fde173b90bb032b5a513153aa56",
    "id": null,
    "metadata": {},
    "name": "VipDialogCreateMutation",
    "operationKind": "mutation",
    "text": "mutation VipDialogCreateMutation(\n  $personId: ID!\n) {\n  vipProfileCreate(input: {personId: $personId}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8d4c6eee92db75b5e72bdd184d71069a";

export default node;
