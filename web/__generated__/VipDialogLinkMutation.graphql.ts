/**
 * @generated SignedSource<<d373d8f7b67ce9d5ef1a6b08da88e64c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type VipLoginLinkInput = {
  personId?: string | null | undefined;
  userId: string;
};
export type VipDialogLinkMutation$variables = {
  input: VipLoginLinkInput;
};
export type VipDialogLinkMutation$data = {
  readonly vipLoginLink: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type VipDialogLinkMutation = {
  response: VipDialogLinkMutation$data;
  variables: VipDialogLinkMutation$variables;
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
    "concreteType": "VipProfilePayload",
    "kind": "LinkedField",
    "name": "vipLoginLink",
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
    "name": "VipDialogLinkMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "VipDialogLinkMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b329aca08e32368aeb0a7f0b5236bd54",
    "id": null,
    "metadata": {},
    "name": "VipDialogLinkMutation",
    "operationKind": "mutation",
    "text": "mutation VipDialogLinkMutation(\n  $input: VipLoginLinkInput!\n) {\n  vipLoginLink(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "66a350614d366958310545a8efb222d0";

export default node;
