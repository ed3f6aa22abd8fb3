import type { Rule } from '../engine/verdicts';

export const BUCKET_LISTABLE: Rule = {
  key: 'bucket-listable',
  name: 'Storage bucket lists its files to anyone',
  severity: 'high',
  riskType: 'information-exposure',
  description:
    'Anyone can list the files in this bucket without signing in, including those that nothing links to. Files that can be listed can often be downloaded too.',
  solution:
    "Take the list permission away from the public. On S3, turn on Block Public Access or remove s3:ListBucket from the policy and the ACL. On Google Cloud, remove the roles of allUsers that include storage.objects.list. On Azure, set the container's access level to Private or Blob. On Spaces, restrict file listing. Then look through the bucket for anything that should not have been public.",
};
