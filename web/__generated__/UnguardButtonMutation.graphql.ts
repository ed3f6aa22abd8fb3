/**
 * @generated SignedSource<<8e5d83f34a0a4645ddfa770de9202e77>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipProfileUnguardInput = {
  riskIds?: ReadonlyArray<string> | null | undefined;
  vipProfileId: string;
};
export type UnguardButtonMutation$variables = {
  input: VipProfileUnguardInput;
};
export type UnguardButtonMutation$data = {
  readonly vipProfileUnguard: {
    readonly unguardedCount: number;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UnguardButtonMutation = {
  response: UnguardButtonMutation$data;
  variables: UnguardButtonMutation$variables;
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
    "concreteType": "VipProfileUnguardPayload",
    "kind": "LinkedField",
    "name": "vipProfileUnguard",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "unguardedCount",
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
    "name": "UnguardButtonMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UnguardButtonMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "8763d91c275f1e813028d2f822b7f7d4",
    "id": null,
    "metadata": {},
    "name": "UnguardButtonMutation",
    "operationKind": "mutation",
    "text": "mutation UnguardButtonMutation(\n  $input: VipProfileUnguardInput!\n) {\n  vipProfileUnguard(input: $input) {\n    unguardedCount\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fd9b6589690720504f849d9f1c8fcb3c";

export default node;
