/**
 * @generated SignedSource<<e80d01ce09308d1654a1ce7ce05cb7a0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PolicyCategory = "POLICIES" | "TERMS";
export type PolicyPublishInput = {
  category?: PolicyCategory | null | undefined;
  content: string;
  isRequired?: boolean | null | undefined;
  name: string;
  replacesId?: string | null | undefined;
};
export type PoliciesScreenPublishMutation$variables = {
  input: PolicyPublishInput;
};
export type PoliciesScreenPublishMutation$data = {
  readonly policyPublish: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type PoliciesScreenPublishMutation = {
  response: PoliciesScreenPublishMutation$data;
  variables: PoliciesScreenPublishMutation$variables;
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
    "concreteType": "PolicyPayload",
    "kind": "LinkedField",
    "name": "policyPublish",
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
    "name": "PoliciesScreenPublishMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PoliciesScreenPublishMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "3357e3d11b29c39e6cfe2408758ef6e7",
    "id": null,
    "metadata": {},
    "name": "PoliciesScreenPublishMutation",
    "operationKind": "mutation",
    "text": "mutation PoliciesScreenPublishMutation(\n  $input: PolicyPublishInput!\n) {\n  policyPublish(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e2b04c43136194ac7943a07e77e56712";

export default node;
